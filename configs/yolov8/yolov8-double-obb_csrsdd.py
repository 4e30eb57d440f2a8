_base_ = 'yolov8-n-obb_csrsdd.py'

model = dict(backbone=dict(widen_factor=0.36))
