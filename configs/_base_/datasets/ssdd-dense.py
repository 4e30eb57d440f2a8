# SSDD in small windows that are dense with ships and coast, which teach more for their cost.
_base_ = 'ssdd.py'

train_dataloader = dict(
    batch_size=12,
    dataset=dict(
        clutter_repeats=4,
        pipeline=[
            dict(type='LoadSAR', scaling='display'),
            dict(type='CFlip', transpose=True),
            dict(type='RandomSensor', prob=0.3),
            dict(type='CMosaic', size=256, prob=0.6, scale_range=(0.5, 1.4), ship_prob=0.7),
            dict(type='RandomGain'),
            dict(type='PackSARInputs'),
        ],
    ),
)
