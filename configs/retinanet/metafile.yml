Collections:
  - Name: retinanet
    README: configs/retinanet/README.md

Models:
  - Name: retinanet-short_ssdd
    In Collection: retinanet
    Config: configs/retinanet/retinanet-short_ssdd.py
  - Name: retinanet_ssdd
    In Collection: retinanet
    Config: configs/retinanet/retinanet_ssdd.py
  - Name: retinanet_ssdv0
    In Collection: retinanet
    Config: configs/retinanet/retinanet_ssdv0.py
