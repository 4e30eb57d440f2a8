# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: ST-YOLOv8
  README: configs/st_yolov8/README.md
  Paper:
    Title: 'ST-YOLOv8: Small-Target Ship Detection in SAR Images Targeting Specific Marine Environments'
Models:
- Name: st-yolov8-n-48e_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-48e_ssdd.py
  Metadata:
    Epochs: 48
    Training Resources: one core of an AMD EPYC (Zen 4), bfloat16
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 68.6
      AP50: 97.5
      AP75: 81.3
- Name: st-yolov8-n-aspp_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-aspp_ssdd.py
- Name: st-yolov8-n-aspp_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-aspp_ssdv0.py
- Name: st-yolov8-n-cpu_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-cpu_ssdd.py
  Metadata:
    Epochs: 16
    Training Resources: two cores of a shared AMD EPYC (Zen 2), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 63.3
      AP50: 94.3
      AP75: 74.6
- Name: st-yolov8-n-orepa-sa-aspp_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa-sa-aspp_ssdd.py
- Name: st-yolov8-n-orepa-sa-aspp_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa-sa-aspp_ssdv0.py
- Name: st-yolov8-n-orepa-sa_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa-sa_ssdd.py
- Name: st-yolov8-n-orepa-sa_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa-sa_ssdv0.py
- Name: st-yolov8-n-orepa_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa_ssdd.py
- Name: st-yolov8-n-orepa_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-orepa_ssdv0.py
- Name: st-yolov8-n-sa_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-sa_ssdd.py
- Name: st-yolov8-n-sa_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-sa_ssdv0.py
- Name: st-yolov8-n-wiou_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-wiou_ssdd.py
- Name: st-yolov8-n-wiou_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-wiou_ssdv0.py
- Name: st-yolov8-n-zoo_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n-zoo_ssdd.py
  Metadata:
    Epochs: 19
    Training Resources: one H200, shared with other runs, bfloat16
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 72.8
      AP50: 98.5
      AP75: 87.1
  Weights: mmsar://st-yolov8-n-zoo_ssdd
- Name: st-yolov8-n_hrsid
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n_hrsid.py
- Name: st-yolov8-n_ssdd
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n_ssdd.py
- Name: st-yolov8-n_ssdv0
  In Collection: ST-YOLOv8
  Config: configs/st_yolov8/st-yolov8-n_ssdv0.py
