# Table 6: the changes added in turn.
_base_ = '../yolov8/yolov8-n_ssdv0.py'

model = dict(backbone=dict(orepa=True), neck=dict(shuffle_attention=True))
