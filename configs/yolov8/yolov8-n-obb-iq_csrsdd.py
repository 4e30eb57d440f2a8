# CV-YOLO's table 8: I, Q and a channel of zeros.
_base_ = 'yolov8-n-obb-paper_csrsdd.py'

model = dict(data_preprocessor=dict(view='iq', channels=3), backbone=dict(in_channels=3))
