# Table 3: one change alone.
_base_ = '../yolov8/yolov8-n_ssdd.py'

model = dict(bbox_head=dict(loss_bbox=dict(type='WiseIoULoss', version=3)))
