Collections:
  - Name: r3det
    README: configs/r3det/README.md

Models:
  - Name: r3det-short_ssdd-obb
    In Collection: r3det
    Config: configs/r3det/r3det-short_ssdd-obb.py
  - Name: r3det_csrsdd
    In Collection: r3det
    Config: configs/r3det/r3det_csrsdd.py
  - Name: r3det_sim-slc
    In Collection: r3det
    Config: configs/r3det/r3det_sim-slc.py
  - Name: r3det_ssdd-obb
    In Collection: r3det
    Config: configs/r3det/r3det_ssdd-obb.py
