# Table 5: one change alone.
_base_ = '../yolov8/yolov8-n_ssdv0.py'

model = dict(bbox_head=dict(loss_bbox=dict(type='WiseIoULoss', version=3)))
