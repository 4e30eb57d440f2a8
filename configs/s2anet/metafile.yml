# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: S2ANet
  README: configs/s2anet/README.md
Models:
- Name: s2anet-paper_csrsdd
  In Collection: S2ANet
  Config: configs/s2anet/s2anet-paper_csrsdd.py
- Name: s2anet-short_ssdd-obb
  In Collection: S2ANet
  Config: configs/s2anet/s2anet-short_ssdd-obb.py
  Metadata:
    Epochs: 6
    Training Resources: one core of an AMD EPYC (Zen 3), float32
  Results:
  - Task: Oriented Object Detection
    Dataset: SSDD-OBB
    Metrics:
      box AP: 41.2
      AP50: 87.1
      AP75: 31.6
- Name: s2anet_csrsdd
  In Collection: S2ANet
  Config: configs/s2anet/s2anet_csrsdd.py
- Name: s2anet_sim-slc
  In Collection: S2ANet
  Config: configs/s2anet/s2anet_sim-slc.py
- Name: s2anet_ssdd-obb
  In Collection: S2ANet
  Config: configs/s2anet/s2anet_ssdd-obb.py
