_base_ = []  # must come first, or the import would switch MMEngine to its lazy syntax

from mmsar.engine.upstream_models import upstream_model

model = upstream_model('mmdet::_base_/models/ssd300.py')
model.backbone.init_cfg = dict(type='Pretrained', checkpoint='hf://timm/vgg16.tv_in1k')
# Every extra level halves the one before, so that images of any size work, and not only those of 300 px.
model.neck.update(level_strides=(2, 2, 2, 2), level_paddings=(1, 1, 1, 1))
model.bbox_head.anchor_generator.update(
    strides=[8, 16, 32, 64, 128, 256], min_sizes=[14, 30, 60, 110, 170, 240], max_sizes=[30, 60, 110, 170, 240, 320]
)
del upstream_model
