# For runs of minutes.
_base_ = 'muon-200e.py'

train_cfg = dict(max_epochs=20, val_interval=5)
param_scheduler = [
    dict(type='LinearLR', start_factor=0.05, end=20, by_epoch=False),
    dict(type='LinearLR', start_factor=1.0, end_factor=0.02, by_epoch=False),
]
default_hooks = dict(checkpoint=dict(interval=2))
