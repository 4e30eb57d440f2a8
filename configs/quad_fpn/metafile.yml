# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: Quad-FPN
  README: configs/quad_fpn/README.md
Models:
- Name: quad-fpn-short_ssdd
  In Collection: Quad-FPN
  Config: configs/quad_fpn/quad-fpn-short_ssdd.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 59.3
      AP50: 90.4
      AP75: 71.1
- Name: quad-fpn_ssdd
  In Collection: Quad-FPN
  Config: configs/quad_fpn/quad-fpn_ssdd.py
- Name: quad-fpn_ssdv0
  In Collection: Quad-FPN
  Config: configs/quad_fpn/quad-fpn_ssdv0.py
