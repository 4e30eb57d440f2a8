Collections:
  - Name: rotated_reppoints
    README: configs/rotated_reppoints/README.md

Models:
  - Name: rotated-reppoints_csrsdd
    In Collection: rotated_reppoints
    Config: configs/rotated_reppoints/rotated-reppoints_csrsdd.py
  - Name: rotated-reppoints_sim-slc
    In Collection: rotated_reppoints
    Config: configs/rotated_reppoints/rotated-reppoints_sim-slc.py
  - Name: rotated-reppoints_ssdd-obb
    In Collection: rotated_reppoints
    Config: configs/rotated_reppoints/rotated-reppoints_ssdd-obb.py
