# Collections is written by hand. Models is written by tools/zoo.py, from the configs and results/.
Collections:
- Name: RetinaNet
  README: configs/retinanet/README.md
Models:
- Name: retinanet-short_ssdd
  In Collection: RetinaNet
  Config: configs/retinanet/retinanet-short_ssdd.py
  Metadata:
    Epochs: 6
    Training Resources: one, then two cores of an AMD EPYC (Zen 2), float32
  Results:
  - Task: Object Detection
    Dataset: SSDD
    Metrics:
      box AP: 53.1
      AP50: 87.2
      AP75: 59.1
- Name: retinanet_ssdd
  In Collection: RetinaNet
  Config: configs/retinanet/retinanet_ssdd.py
- Name: retinanet_ssdv0
  In Collection: RetinaNet
  Config: configs/retinanet/retinanet_ssdv0.py
