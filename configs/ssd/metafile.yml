# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: SSD
  README: configs/ssd/README.md
Models:
- Name: ssd-short_ssdd
  In Collection: SSD
  Config: configs/ssd/ssd-short_ssdd.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 40.8
      AP50: 72.0
      AP75: 44.2
- Name: ssd_ssdd
  In Collection: SSD
  Config: configs/ssd/ssd_ssdd.py
- Name: ssd_ssdv0
  In Collection: SSD
  Config: configs/ssd/ssd_ssdv0.py
