_base_ = 'folder.py'

_dataset = dict(
    data_root='data/CSRSDD',
    suffixes=['.tif', '.tiff'],
    metainfo=dict(
        classes=[
            'Ship1',
            'Ship2',
            'Ship3',
            'Ship4',
            'Ship5',
            'Ship6',
            'Ship7',
            'Light_boat',
            'Cargo',
            'Other',
        ]
    ),
)
train_dataloader = dict(batch_size=2, dataset=dict(_dataset, adjust=dict(CMosaic=dict(size=1024))))
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
del _dataset
