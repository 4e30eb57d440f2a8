Collections:
  - Name: rotated_rtmdet
    README: configs/rotated_rtmdet/README.md

Models:
  - Name: rotated-rtmdet-tiny_csrsdd
    In Collection: rotated_rtmdet
    Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_csrsdd.py
  - Name: rotated-rtmdet-tiny_sim-slc
    In Collection: rotated_rtmdet
    Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_sim-slc.py
  - Name: rotated-rtmdet-tiny_ssdd-obb
    In Collection: rotated_rtmdet
    Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_ssdd-obb.py
