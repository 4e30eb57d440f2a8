_base_ = 'yolov8-n-obb-demo_sim-slc.py'

model = dict(data_preprocessor=dict(view='iq'), backbone=dict(in_channels=2))
