Collections:
  - Name: oriented_rcnn
    README: configs/oriented_rcnn/README.md

Models:
  - Name: oriented-rcnn-short_ssdd-obb
    In Collection: oriented_rcnn
    Config: configs/oriented_rcnn/oriented-rcnn-short_ssdd-obb.py
  - Name: oriented-rcnn_csrsdd
    In Collection: oriented_rcnn
    Config: configs/oriented_rcnn/oriented-rcnn_csrsdd.py
  - Name: oriented-rcnn_sim-slc
    In Collection: oriented_rcnn
    Config: configs/oriented_rcnn/oriented-rcnn_sim-slc.py
  - Name: oriented-rcnn_ssdd-obb
    In Collection: oriented_rcnn
    Config: configs/oriented_rcnn/oriented-rcnn_ssdd-obb.py
