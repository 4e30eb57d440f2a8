# The recipe as published: its optimiser, and its three augmentations alone.
_base_ = [
    '../_base_/models/cv-yolo-n.py',
    '../_base_/datasets/csrsdd.py',
    '../_base_/schedules/adamw-200e.py',
]

model = dict(bbox_head=dict(num_classes=10))
train_dataloader = dict(dataset=dict(adjust=dict(CFlip=None, RandomPhase=None, CMosaic=dict(ship_prob=0.0))))
