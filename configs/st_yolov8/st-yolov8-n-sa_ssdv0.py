# Table 5: one change alone.
_base_ = '../yolov8/yolov8-n_ssdv0.py'

model = dict(neck=dict(shuffle_attention=True))
