# Table 4: the changes added in turn.
_base_ = '../yolov8/yolov8-n_ssdd.py'

model = dict(backbone=dict(orepa=True), neck=dict(shuffle_attention=True))
