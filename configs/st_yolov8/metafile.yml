Collections:
  - Name: ST-YOLOv8
    README: configs/st_yolov8/README.md
    Paper:
      Title: "ST-YOLOv8: Small-Target Ship Detection in SAR Images Targeting Specific Marine Environments"

Models:
  - Name: st-yolov8-n-cpu_ssdd
    In Collection: ST-YOLOv8
    Config: configs/st_yolov8/st-yolov8-n-cpu_ssdd.py
  - Name: st-yolov8-n_ssdd
    In Collection: ST-YOLOv8
    Config: configs/st_yolov8/st-yolov8-n_ssdd.py
