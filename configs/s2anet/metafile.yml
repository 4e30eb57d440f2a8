Collections:
  - Name: s2anet
    README: configs/s2anet/README.md

Models:
  - Name: s2anet-short_ssdd-obb
    In Collection: s2anet
    Config: configs/s2anet/s2anet-short_ssdd-obb.py
  - Name: s2anet_csrsdd
    In Collection: s2anet
    Config: configs/s2anet/s2anet_csrsdd.py
  - Name: s2anet_sim-slc
    In Collection: s2anet
    Config: configs/s2anet/s2anet_sim-slc.py
  - Name: s2anet_ssdd-obb
    In Collection: s2anet
    Config: configs/s2anet/s2anet_ssdd-obb.py
