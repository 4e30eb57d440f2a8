# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: Oriented R-CNN
  README: configs/oriented_rcnn/README.md
Models:
- Name: oriented-rcnn-paper_csrsdd
  In Collection: Oriented R-CNN
  Config: configs/oriented_rcnn/oriented-rcnn-paper_csrsdd.py
- Name: oriented-rcnn-short_ssdd-obb
  In Collection: Oriented R-CNN
  Config: configs/oriented_rcnn/oriented-rcnn-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 44.9
      AP50: 88.9
      AP75: 40.0
- Name: oriented-rcnn_csrsdd
  In Collection: Oriented R-CNN
  Config: configs/oriented_rcnn/oriented-rcnn_csrsdd.py
- Name: oriented-rcnn_sim-slc
  In Collection: Oriented R-CNN
  Config: configs/oriented_rcnn/oriented-rcnn_sim-slc.py
- Name: oriented-rcnn_ssdd-obb
  In Collection: Oriented R-CNN
  Config: configs/oriented_rcnn/oriented-rcnn_ssdd-obb.py
