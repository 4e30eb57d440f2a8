Collections:
  - Name: dapn
    README: configs/dapn/README.md

Models:
  - Name: dapn_ssdd
    In Collection: dapn
    Config: configs/dapn/dapn_ssdd.py
  - Name: dapn_ssdv0
    In Collection: dapn
    Config: configs/dapn/dapn_ssdv0.py
