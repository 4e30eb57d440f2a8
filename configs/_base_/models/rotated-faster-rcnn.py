_base_ = []  # must come first, or the import would switch MMEngine to its lazy syntax

from mmsar.engine.upstream_models import upstream_model

model = upstream_model('mmrotate::rotated_faster_rcnn/rotated-faster-rcnn-le90_r50_fpn_1x_dota.py', 'rbox')
model.rpn_head.anchor_generator.scales = [4]  # from 16 px, where upstream's start at 32
del upstream_model
