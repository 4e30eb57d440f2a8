# YOLOBase, of CV-YOLO's table 3.
_base_ = 'yolov8-n-obb-paper_csrsdd.py'

train_dataloader = dict(dataset=dict(adjust=dict(CGaussian=None, CMixUp=None, CMosaic=None)))
