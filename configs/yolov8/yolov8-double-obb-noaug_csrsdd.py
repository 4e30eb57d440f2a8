# DoubleBase, of CV-YOLO's table 3.
_base_ = 'yolov8-n-obb-noaug_csrsdd.py'

model = dict(backbone=dict(widen_factor=0.36))
