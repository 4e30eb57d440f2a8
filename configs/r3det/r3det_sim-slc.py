_base_ = ['../_base_/models/r3det.py', '../_base_/datasets/sim-slc.py', '../_base_/schedules/finetune-36e.py']

_base_.model.bbox_head_init.num_classes = _base_.model.bbox_head_refine[0].num_classes = 4
