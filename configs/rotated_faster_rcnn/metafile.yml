# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: Rotated Faster R-CNN
  README: configs/rotated_faster_rcnn/README.md
Models:
- Name: rotated-faster-rcnn-paper_csrsdd
  In Collection: Rotated Faster R-CNN
  Config: configs/rotated_faster_rcnn/rotated-faster-rcnn-paper_csrsdd.py
- Name: rotated-faster-rcnn-short_ssdd-obb
  In Collection: Rotated Faster R-CNN
  Config: configs/rotated_faster_rcnn/rotated-faster-rcnn-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 36.3
      AP50: 86.4
      AP75: 20.2
- Name: rotated-faster-rcnn_csrsdd
  In Collection: Rotated Faster R-CNN
  Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_csrsdd.py
- Name: rotated-faster-rcnn_sim-slc
  In Collection: Rotated Faster R-CNN
  Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_sim-slc.py
- Name: rotated-faster-rcnn_ssdd-obb
  In Collection: Rotated Faster R-CNN
  Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_ssdd-obb.py
