# Table 3: one change alone.
_base_ = '../yolov8/yolov8-n_ssdd.py'

model = dict(backbone=dict(orepa=True))
