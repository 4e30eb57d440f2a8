# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: YOLOv5n
  README: configs/yolov5/README.md
Models:
- Name: yolov5-n-short_ssdd
  In Collection: YOLOv5n
  Config: configs/yolov5/yolov5-n-short_ssdd.py
  Metadata:
    Epochs: 24
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 62.0
      AP50: 95.1
      AP75: 72.1
- Name: yolov5-n_ssdd
  In Collection: YOLOv5n
  Config: configs/yolov5/yolov5-n_ssdd.py
- Name: yolov5-n_ssdv0
  In Collection: YOLOv5n
  Config: configs/yolov5/yolov5-n_ssdv0.py
