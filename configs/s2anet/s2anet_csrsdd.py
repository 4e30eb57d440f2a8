_base_ = ['../_base_/models/s2anet.py', '../_base_/datasets/csrsdd.py', '../_base_/schedules/finetune-36e.py']

_base_.model.bbox_head_init.num_classes = _base_.model.bbox_head_refine[0].num_classes = 10
