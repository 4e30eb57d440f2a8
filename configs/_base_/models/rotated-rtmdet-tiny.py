_base_ = []  # must come first, or the import would switch MMEngine to its lazy syntax

from mmsar.engine.upstream_models import upstream_model

model = upstream_model('mmrotate::rotated_rtmdet/rotated_rtmdet_tiny-3x-dota.py', 'rbox')
model.backbone.init_cfg = None  # from scratch, like the YOLO models that it is a peer of
del upstream_model
