# CV-YOLO's recipe as published, for batches of 2.
_base_ = 'yolo.py'

optim_wrapper = dict(
    optimizer=dict(type='AdamW', lr=0.01, weight_decay=5e-4, fused=True),
    accumulative_counts=32,
    loss_multiplier=64,
    clip_grad=dict(max_norm=10),
)
