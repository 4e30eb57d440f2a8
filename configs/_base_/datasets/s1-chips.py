# Made by `mmsar chips`.
_base_ = 'folder.py'

_dataset = dict(
    data_root='data/s1-chips',
    metainfo=dict(classes=['Bulk_Carrier', 'Cargo', 'Container_Ship', 'General_Cargo', 'Tanker']),
)
train_dataloader = dict(dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=160))))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
