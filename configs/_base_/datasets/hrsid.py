_base_ = 'ssdd.py'

_dataset = dict(
    type='COCOFileDataset',
    data_root='data/HRSID',
    annotations=dict(train='annotations/train2017.json', test='annotations/test2017.json'),
    images='JPEGImages',
    metainfo=dict(classes=['ship']),
)
train_dataloader = dict(dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=800))))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
