# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: DAPN
  README: configs/dapn/README.md
Models:
- Name: dapn-short_ssdd
  In Collection: DAPN
  Config: configs/dapn/dapn-short_ssdd.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 59.2
      AP50: 90.2
      AP75: 70.0
- Name: dapn_ssdd
  In Collection: DAPN
  Config: configs/dapn/dapn_ssdd.py
- Name: dapn_ssdv0
  In Collection: DAPN
  Config: configs/dapn/dapn_ssdv0.py
