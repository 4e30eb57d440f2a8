_base_ = ['../_base_/models/r3det.py', '../_base_/datasets/ssdd-obb-small.py', '../_base_/schedules/short.py']

from mmsar.engine.upstream_models import limit_levels

# A thin ship at a slant overlaps no upright anchor by upstream's 0.5.
model = dict(train_cfg=dict(init=dict(assigner=dict(pos_iou_thr=0.35, neg_iou_thr=0.25))))
limit_levels(_base_.model, 3)

# Upstream's angle jumps by 90 degrees where a box lies along an axis, as many ships do.
# The anchors stay 'oc': under 'le90', rounding would turn square ones by 90 degrees in some cells and not in others.
_coder = dict(angle_version='le90', edge_swap=True)
_base_.model.bbox_head_init.bbox_coder.update(_coder)
_base_.model.bbox_head_refine[0].bbox_coder.update(_coder)
del limit_levels, _coder
