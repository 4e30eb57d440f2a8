Collections:
  - Name: rotated_faster_rcnn
    README: configs/rotated_faster_rcnn/README.md

Models:
  - Name: rotated-faster-rcnn_csrsdd
    In Collection: rotated_faster_rcnn
    Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_csrsdd.py
  - Name: rotated-faster-rcnn_sim-slc
    In Collection: rotated_faster_rcnn
    Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_sim-slc.py
  - Name: rotated-faster-rcnn_ssdd-obb
    In Collection: rotated_faster_rcnn
    Config: configs/rotated_faster_rcnn/rotated-faster-rcnn_ssdd-obb.py
