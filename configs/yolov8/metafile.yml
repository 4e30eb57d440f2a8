# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: YOLOv8
  README: configs/yolov8/README.md
Models:
- Name: yolov8-double-obb-demo_sim-slc
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-double-obb-demo_sim-slc.py
- Name: yolov8-double-obb-noaug_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-double-obb-noaug_csrsdd.py
- Name: yolov8-double-obb_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-double-obb_csrsdd.py
- Name: yolov8-n-lite-obb-sensors_ssdd-obb
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-lite-obb-sensors_ssdd-obb.py
  Metadata:
    Epochs: 4
    Training Resources: one core of an AMD EPYC (Zen 4), bfloat16
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 47.0
      AP50: 94.8
      AP75: 39.9
- Name: yolov8-n-lite-obb_ssdd-obb
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-lite-obb_ssdd-obb.py
  Metadata:
    Epochs: 48
    Training Resources: one core of an AMD EPYC (Zen 4), bfloat16
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 48.4
      AP50: 96.2
      AP75: 40.8
- Name: yolov8-n-obb-demo_sim-slc
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-demo_sim-slc.py
- Name: yolov8-n-obb-iq-demo_sim-slc
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-iq-demo_sim-slc.py
- Name: yolov8-n-obb-iq_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-iq_csrsdd.py
- Name: yolov8-n-obb-noaug_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-noaug_csrsdd.py
- Name: yolov8-n-obb-paper_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-paper_csrsdd.py
- Name: yolov8-n-obb-phase_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-phase_csrsdd.py
- Name: yolov8-n-obb-short_ssdd-obb
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-short_ssdd-obb.py
  Metadata:
    Epochs: 24
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 47.8
      AP50: 93.3
      AP75: 40.8
- Name: yolov8-n-obb-study_slc
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb-study_slc.py
- Name: yolov8-n-obb_csrsdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb_csrsdd.py
- Name: yolov8-n-obb_sim-slc
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb_sim-slc.py
- Name: yolov8-n-obb_ssdd-obb
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-obb_ssdd-obb.py
- Name: yolov8-n-quick_ssdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-quick_ssdd.py
- Name: yolov8-n-zoo_ssdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n-zoo_ssdd.py
  Metadata:
    Epochs: 48
    Training Resources: one core of an AMD EPYC (Zen 4), bfloat16
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 67.4
      AP50: 97.2
      AP75: 78.9
- Name: yolov8-n_ssdd
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n_ssdd.py
  Metadata:
    Epochs: 151
    Training Resources: one H200, shared with other runs
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 70.6
      AP50: 97.1
      AP75: 82.8
- Name: yolov8-n_ssdv0
  In Collection: YOLOv8
  Config: configs/yolov8/yolov8-n_ssdv0.py
