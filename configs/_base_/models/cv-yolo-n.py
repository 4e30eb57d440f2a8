_base_ = 'yolov8-n-obb.py'

model = dict(
    data_preprocessor=dict(view='iq'),
    backbone=dict(field='complex'),
    neck=dict(field='complex'),
    bbox_head=dict(field='complex'),
)
