# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: RoI-Transformer
  README: configs/roi_trans/README.md
Models:
- Name: roi-trans-paper_csrsdd
  In Collection: RoI-Transformer
  Config: configs/roi_trans/roi-trans-paper_csrsdd.py
- Name: roi-trans-short_ssdd-obb
  In Collection: RoI-Transformer
  Config: configs/roi_trans/roi-trans-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 45.5
      AP50: 89.4
      AP75: 42.8
- Name: roi-trans_csrsdd
  In Collection: RoI-Transformer
  Config: configs/roi_trans/roi-trans_csrsdd.py
- Name: roi-trans_sim-slc
  In Collection: RoI-Transformer
  Config: configs/roi_trans/roi-trans_sim-slc.py
- Name: roi-trans_ssdd-obb
  In Collection: RoI-Transformer
  Config: configs/roi_trans/roi-trans_ssdd-obb.py
