Collections:
  - Name: yolov5
    README: configs/yolov5/README.md

Models:
  - Name: yolov5-n_ssdd
    In Collection: yolov5
    Config: configs/yolov5/yolov5-n_ssdd.py
  - Name: yolov5-n_ssdv0
    In Collection: yolov5
    Config: configs/yolov5/yolov5-n_ssdv0.py
