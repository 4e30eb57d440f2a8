_base_ = 'folder.py'

_dataset = dict(type='SimulatedSLCDataset', data_root=None)  # None: simulated on first use
train_dataloader = dict(dataset=_dataset)
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
