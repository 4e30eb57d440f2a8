# The data and the schedule of `mmsar demo`.
_base_ = ['datasets/sim-slc.py', 'schedules/cpu.py']

train_cfg = dict(max_epochs=16, val_interval=8)
default_hooks = dict(checkpoint=dict(interval=8))
train_dataloader = dict(dataset=dict(adjust=dict(CMosaic=dict(size=128, ship_prob=0.9), CMixUp=None, CGaussian=None)))
