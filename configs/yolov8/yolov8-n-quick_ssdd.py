# A usable model in about five minutes on two cores.
_base_ = ['../_base_/models/yolov8-n.py', '../_base_/datasets/ssdd-dense.py', '../_base_/schedules/cpu.py']

train_cfg = dict(max_epochs=10, val_interval=10)
train_dataloader = dict(
    dataset=dict(clutter_repeats=2, adjust=dict(RandomSensor=None, CMosaic=dict(size=192, scale_range=(0.6, 1.2))))
)
default_hooks = dict(late_pipeline=dict(at=0.9, adjust=dict(CMosaic=dict(size=288, scale_range=(0.8, 1.2)))))
