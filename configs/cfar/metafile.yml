Collections:
  - Name: cfar
    README: configs/cfar/README.md

Models:
  - Name: cfar_csrsdd
    In Collection: cfar
    Config: configs/cfar/cfar_csrsdd.py
  - Name: cfar_s1-chips
    In Collection: cfar
    Config: configs/cfar/cfar_s1-chips.py
  - Name: cfar_sim-slc
    In Collection: cfar
    Config: configs/cfar/cfar_sim-slc.py
  - Name: cfar_ssdd-obb
    In Collection: cfar
    Config: configs/cfar/cfar_ssdd-obb.py
  - Name: cfar_ssdd
    In Collection: cfar
    Config: configs/cfar/cfar_ssdd.py
  - Name: cfar_ssdv0
    In Collection: cfar
    Config: configs/cfar/cfar_ssdv0.py
