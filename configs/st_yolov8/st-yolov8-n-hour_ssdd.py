_base_ = ['../_base_/models/st-yolov8-n.py', '../_base_/datasets/ssdd-dense.py', '../_base_/schedules/cpu-hour.py']

train_dataloader = dict(dataset=dict(adjust=dict(RandomSensor=dict(prob=0.1))))
train_cfg = dict(max_epochs=36)
