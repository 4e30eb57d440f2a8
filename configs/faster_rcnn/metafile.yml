Collections:
  - Name: faster_rcnn
    README: configs/faster_rcnn/README.md

Models:
  - Name: faster-rcnn-short_ssdd
    In Collection: faster_rcnn
    Config: configs/faster_rcnn/faster-rcnn-short_ssdd.py
  - Name: faster-rcnn_ssdd
    In Collection: faster_rcnn
    Config: configs/faster_rcnn/faster-rcnn_ssdd.py
  - Name: faster-rcnn_ssdv0
    In Collection: faster_rcnn
    Config: configs/faster_rcnn/faster-rcnn_ssdv0.py
