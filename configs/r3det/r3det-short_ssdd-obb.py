_base_ = ['../_base_/models/r3det.py', '../_base_/datasets/ssdd-obb-small.py', '../_base_/schedules/short.py']

model = dict(backbone=dict(frozen_stages=4))
