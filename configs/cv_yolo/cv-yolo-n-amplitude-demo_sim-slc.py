_base_ = 'cv-yolo-n-demo_sim-slc.py'

model = dict(data_preprocessor=dict(view='amplitude', channels=2))
