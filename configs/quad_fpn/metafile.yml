Collections:
  - Name: quad_fpn
    README: configs/quad_fpn/README.md

Models:
  - Name: quad-fpn_ssdd
    In Collection: quad_fpn
    Config: configs/quad_fpn/quad-fpn_ssdd.py
  - Name: quad-fpn_ssdv0
    In Collection: quad_fpn
    Config: configs/quad_fpn/quad-fpn_ssdv0.py
