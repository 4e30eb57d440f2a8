_base_ = []  # must come first, or the import would switch MMEngine to its lazy syntax

from mmsar.engine.upstream_models import upstream_model

model = upstream_model('mmrotate::r3det/r3det-oc_r50_fpn_1x_dota.py', 'rbox')
model.bbox_head_init.anchor_generator.octave_base_scale = 2  # from 16 px, where upstream's start at 32
model.bbox_head_refine[0].frm_cfg.type = 'mmsar.CentredFRM'
del upstream_model
