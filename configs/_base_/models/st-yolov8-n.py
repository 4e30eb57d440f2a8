_base_ = 'yolov8-n.py'

model = dict(
    backbone=dict(orepa=True, aspp=True),
    neck=dict(shuffle_attention=True),
    bbox_head=dict(loss_bbox=dict(type='WiseIoULoss', version=3, momentum=0.01)),
)
