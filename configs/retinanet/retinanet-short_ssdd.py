_base_ = ['../_base_/models/retinanet.py', '../_base_/datasets/ssdd-small.py', '../_base_/schedules/short.py']

# A window is one or two cells of the two coarsest levels, too few to train them for whole images.
model = dict(
    backbone=dict(frozen_stages=4), neck=dict(num_outs=3), bbox_head=dict(anchor_generator=dict(strides=[8, 16, 32]))
)
