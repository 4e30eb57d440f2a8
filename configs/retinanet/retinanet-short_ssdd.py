_base_ = ['../_base_/models/retinanet.py', '../_base_/datasets/ssdd-small.py', '../_base_/schedules/short.py']

model = dict(backbone=dict(frozen_stages=4))
