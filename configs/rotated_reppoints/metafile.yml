# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: Rotated RepPoints
  README: configs/rotated_reppoints/README.md
Models:
- Name: rotated-reppoints-paper_csrsdd
  In Collection: Rotated RepPoints
  Config: configs/rotated_reppoints/rotated-reppoints-paper_csrsdd.py
- Name: rotated-reppoints-short_ssdd-obb
  In Collection: Rotated RepPoints
  Config: configs/rotated_reppoints/rotated-reppoints-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 38.3
      AP50: 85.7
      AP75: 20.7
- Name: rotated-reppoints_csrsdd
  In Collection: Rotated RepPoints
  Config: configs/rotated_reppoints/rotated-reppoints_csrsdd.py
- Name: rotated-reppoints_sim-slc
  In Collection: Rotated RepPoints
  Config: configs/rotated_reppoints/rotated-reppoints_sim-slc.py
- Name: rotated-reppoints_ssdd-obb
  In Collection: Rotated RepPoints
  Config: configs/rotated_reppoints/rotated-reppoints_ssdd-obb.py
