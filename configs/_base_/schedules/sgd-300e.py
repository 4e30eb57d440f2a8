# ST-YOLOv8's recipe, for batches of 32. Its rate assumes a loss that is summed over 64 images.
_base_ = 'yolo.py'

train_cfg = dict(max_epochs=300)
optim_wrapper = dict(
    optimizer=dict(type='SGD', lr=0.01, momentum=0.937, nesterov=True, weight_decay=5e-4, fused=True),
    accumulative_counts=2,
    loss_multiplier=64,
    clip_grad=dict(max_norm=10),
)
default_hooks = dict(checkpoint=dict(patience=15))
