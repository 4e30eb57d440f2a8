# CV-YOLO's experiments: the paper's optimiser, and its three augmentations alone.
_base_ = ['datasets/csrsdd.py', 'schedules/adamw-200e.py']

train_dataloader = dict(dataset=dict(adjust=dict(CFlip=None, RandomPhase=None, CMosaic=dict(ship_prob=0.0))))
