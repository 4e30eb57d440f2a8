# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: Faster R-CNN
  README: configs/faster_rcnn/README.md
Models:
- Name: faster-rcnn-short_ssdd
  In Collection: Faster R-CNN
  Config: configs/faster_rcnn/faster-rcnn-short_ssdd.py
  Metadata:
    Epochs: 6
    Training Resources: one or two cores of an AMD EPYC (Zen 2), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 59.2
      AP50: 90.4
      AP75: 69.1
- Name: faster-rcnn_ssdd
  In Collection: Faster R-CNN
  Config: configs/faster_rcnn/faster-rcnn_ssdd.py
- Name: faster-rcnn_ssdv0
  In Collection: Faster R-CNN
  Config: configs/faster_rcnn/faster-rcnn_ssdv0.py
