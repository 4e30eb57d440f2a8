# A usable model in about five minutes on two cores.
_base_ = ['../_base_/models/yolov8-n.py', '../_base_/datasets/ssdd-dense.py', '../_base_/schedules/cpu.py']

train_cfg = dict(max_epochs=11, val_interval=11)
train_dataloader = dict(
    batch_size=16,
    dataset=dict(adjust=dict(RandomSensor=None, CMosaic=dict(size=160, prob=0.4, scale_range=(0.5, 1.1)))),
)
default_hooks = dict(late_pipeline=dict(at=0.8, adjust=dict(CMosaic=dict(size=256, scale_range=(0.7, 1.15)))))
