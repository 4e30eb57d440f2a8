_base_ = 'yolov8-n-obb-demo_sim-slc.py'

model = dict(backbone=dict(widen_factor=0.36))
