# How the default weights were trained.
_base_ = ['../_base_/models/yolov8-n-lite-obb.py', '../_base_/datasets/ssdd-dense.py', '../_base_/schedules/cpu.py']

box_type = 'rbox'
train_cfg = dict(max_epochs=48, val_interval=4)
default_hooks = dict(
    checkpoint=dict(interval=1),
    late_pipeline=dict(at=0.85, adjust=dict(CMosaic=dict(size=384, scale_range=(0.75, 1.25), ship_prob=0.5))),
)
