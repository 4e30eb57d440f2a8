_base_ = 'ssdd-small.py'

_dataset = dict(box_type='rbox')
train_dataloader = dict(dataset=_dataset)
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
