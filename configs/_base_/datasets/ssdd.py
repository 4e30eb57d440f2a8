_load, _pack = dict(type='LoadSAR', scaling='display'), dict(type='PackSARInputs')
_dataset = dict(type='SSDDDataset', data_root='data/SSDD', box_type='hbox')

train_dataloader = dict(
    batch_size=8,
    sampler=dict(type='DefaultSampler', shuffle=True),
    dataset=dict(
        _dataset,
        split='train',
        pipeline=[
            _load,
            dict(type='CFlip', transpose=True),
            dict(type='CMosaic', size=512, scale_range=(0.8, 1.2), area_range=(0.85, 1.0), ship_prob=0.5),
            dict(type='RandomGain'),
            _pack,
        ],
    ),
)
# One image at a time, so that a result never depends on the padding of a batch.
_loader = dict(batch_size=1, sampler=dict(type='DefaultSampler', shuffle=False))
val_dataloader = dict(_loader, dataset=dict(_dataset, split='val', pipeline=[_load, _pack]))
test_dataloader = dict(_loader, dataset=dict(_dataset, split='test', pipeline=[_load, _pack]))
val_evaluator = dict(type='ShipMetric', max_dets=100)  # COCO's cap, which published results use
test_evaluator = dict(type='ShipMetric', max_dets=100)

del _load, _pack, _dataset, _loader
