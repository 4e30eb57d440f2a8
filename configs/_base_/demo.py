# The data and the schedule of `mmsar demo`.
_base_ = ['datasets/sim-slc.py', 'schedules/cpu.py']

train_cfg = dict(max_epochs=20, val_interval=10)
default_hooks = dict(checkpoint=dict(interval=10))
train_dataloader = dict(dataset=dict(adjust=dict(CMosaic=dict(size=128, ship_prob=0.9), CMixUp=None, CGaussian=None)))
