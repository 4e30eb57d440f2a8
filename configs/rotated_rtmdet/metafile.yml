# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: RTMDet-R
  README: configs/rotated_rtmdet/README.md
Models:
- Name: rotated-rtmdet-tiny-short_ssdd-obb
  In Collection: RTMDet-R
  Config: configs/rotated_rtmdet/rotated-rtmdet-tiny-short_ssdd-obb.py
  Metadata:
    Epochs: 24
    Training Resources: one, then two cores of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 47.4
      AP50: 91.7
      AP75: 45.7
- Name: rotated-rtmdet-tiny_csrsdd
  In Collection: RTMDet-R
  Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_csrsdd.py
- Name: rotated-rtmdet-tiny_sim-slc
  In Collection: RTMDet-R
  Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_sim-slc.py
- Name: rotated-rtmdet-tiny_ssdd-obb
  In Collection: RTMDet-R
  Config: configs/rotated_rtmdet/rotated-rtmdet-tiny_ssdd-obb.py
