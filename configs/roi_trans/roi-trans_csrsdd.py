_base_ = ['../_base_/models/roi-trans.py', '../_base_/datasets/csrsdd.py', '../_base_/schedules/finetune-36e.py']

_base_.model.roi_head.bbox_head[0].num_classes = _base_.model.roi_head.bbox_head[1].num_classes = 10
