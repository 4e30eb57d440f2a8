# The outputs of `mmsar simulate` and `mmsar chips`, side by side in one folder, with every ship in one class.
_base_ = 'folder.py'

_simulated = ['Light_boat', 'Cargo', 'Ship1', 'Ship2']
_dataset = dict(
    data_root='data/slc',
    metainfo=dict(classes=['ship']),
    merged_classes=[*_simulated, 'Bulk_Carrier', 'Container_Ship', 'General_Cargo', 'Tanker'],
)
train_dataloader = dict(dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=160), CMixUp=None)))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset, _simulated
