_base_ = ['../_base_/models/s2anet.py', '../_base_/datasets/ssdd-obb-small.py', '../_base_/schedules/short.py']

from mmsar.engine.upstream_models import limit_levels

# A thin ship at a slant overlaps no upright anchor by upstream's 0.5.
model = dict(train_cfg=dict(init=dict(assigner=dict(pos_iou_thr=0.35, neg_iou_thr=0.25))))
limit_levels(_base_.model, 3)
del limit_levels
