# SSDD at three quarters of its size, and in windows that a ResNet can afford on a CPU.
_base_ = 'ssdd-dense.py'

train_dataloader = dict(
    batch_size=8,
    dataset=dict(
        clutter_repeats=2,
        adjust=dict(RandomSensor=dict(prob=0), CMosaic=dict(size=128, scale_range=(0.55, 1.05), ship_prob=0.75)),
    ),
)
_pipeline = [dict(type='LoadSAR', scaling='display'), dict(type='CResize', factor=0.75), dict(type='PackSARInputs')]
val_dataloader = dict(dataset=dict(pipeline=_pipeline))
test_dataloader = dict(dataset=dict(pipeline=_pipeline))
del _pipeline
