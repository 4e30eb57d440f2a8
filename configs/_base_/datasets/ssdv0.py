# SAR-Ship-Dataset. It has no split of its own. For its 2019 release, set label_format='voc'.
_base_ = 'ssdd.py'

_dataset = dict(
    type='FolderDataset', data_root='data/SSDv0', label_format='yolo', split_seed=0, metainfo=dict(classes=['ship'])
)
train_dataloader = dict(dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=256))))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
