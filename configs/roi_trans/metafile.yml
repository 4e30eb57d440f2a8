Collections:
  - Name: roi_trans
    README: configs/roi_trans/README.md

Models:
  - Name: roi-trans-short_ssdd-obb
    In Collection: roi_trans
    Config: configs/roi_trans/roi-trans-short_ssdd-obb.py
  - Name: roi-trans_csrsdd
    In Collection: roi_trans
    Config: configs/roi_trans/roi-trans_csrsdd.py
  - Name: roi-trans_sim-slc
    In Collection: roi_trans
    Config: configs/roi_trans/roi-trans_sim-slc.py
  - Name: roi-trans_ssdd-obb
    In Collection: roi_trans
    Config: configs/roi_trans/roi-trans_ssdd-obb.py
