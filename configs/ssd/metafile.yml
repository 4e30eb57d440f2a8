Collections:
  - Name: ssd
    README: configs/ssd/README.md

Models:
  - Name: ssd_ssdd
    In Collection: ssd
    Config: configs/ssd/ssd_ssdd.py
  - Name: ssd_ssdv0
    In Collection: ssd
    Config: configs/ssd/ssd_ssdv0.py
