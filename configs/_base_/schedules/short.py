# For the ResNet baselines on a CPU. Their heads have no norms, and hardly learn from so few steps of AdamW.
_base_ = 'finetune-36e.py'

train_cfg = dict(max_epochs=6, val_interval=6)
optim_wrapper = dict(amp='auto', optimizer=dict(type='ConvMuon', lr=1e-3))
param_scheduler = [
    dict(type='LinearLR', start_factor=0.05, end=30, by_epoch=False),
    dict(type='LinearLR', start_factor=1.0, end_factor=0.02, by_epoch=False),
]
default_hooks = dict(late_pipeline=None)
