_base_ = ['../_base_/models/retinanet.py', '../_base_/datasets/ssdd-small.py', '../_base_/schedules/short.py']

from mmsar.engine.upstream_models import limit_levels

limit_levels(_base_.model, 3)
del limit_levels
