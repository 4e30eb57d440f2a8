Import:
  - configs/cv_yolo/metafile.yml
  - configs/st_yolov8/metafile.yml
  - configs/yolov8/metafile.yml
