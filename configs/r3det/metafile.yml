# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: R3Det
  README: configs/r3det/README.md
Models:
- Name: r3det-paper_csrsdd
  In Collection: R3Det
  Config: configs/r3det/r3det-paper_csrsdd.py
- Name: r3det-short_ssdd-obb
  In Collection: R3Det
  Config: configs/r3det/r3det-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 37.4
      AP50: 83.7
      AP75: 27.3
- Name: r3det_csrsdd
  In Collection: R3Det
  Config: configs/r3det/r3det_csrsdd.py
- Name: r3det_sim-slc
  In Collection: R3Det
  Config: configs/r3det/r3det_sim-slc.py
- Name: r3det_ssdd-obb
  In Collection: R3Det
  Config: configs/r3det/r3det_ssdd-obb.py
