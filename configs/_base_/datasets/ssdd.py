_base_ = 'folder.py'

_load, _pack = dict(type='LoadSAR', scaling='display'), dict(type='PackSARInputs')
_dataset = dict(type='SSDDDataset', data_root='data/SSDD', box_type='hbox', pipeline=[_load, _pack])

train_dataloader = dict(
    dataset=dict(
        _dataset,
        pipeline=[
            _load,
            dict(type='CFlip', transpose=True),
            dict(type='CMosaic', size=512, scale_range=(0.8, 1.2), area_range=(0.85, 1.0), ship_prob=0.5),
            dict(type='RandomGain'),
            _pack,
        ],
    )
)
val_dataloader = dict(dataset=_dataset)
test_dataloader = dict(dataset=_dataset)
val_evaluator = dict(max_dets=100)  # COCO's cap, which published results use
test_evaluator = dict(max_dets=100)

del _load, _pack, _dataset
