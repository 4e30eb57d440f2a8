# A short recipe for two cores: small mosaics that are dense with ships, then larger plain windows.
_base_ = ['../_base_/models/st-yolov8-n.py', '../_base_/datasets/ssdd.py', '../_base_/schedules/cpu.py']

train_cfg = dict(max_epochs=32, val_interval=4)
train_dataloader = dict(
    batch_size=12,
    dataset=dict(adjust=dict(CMosaic=dict(size=224, scale_range=(0.65, 1.3), area_range=(1, 1), ship_prob=0.75))),
)
default_hooks = dict(late_pipeline=dict(at=0.82, adjust=dict(CMosaic=dict(size=320, ship_prob=0.5))))
