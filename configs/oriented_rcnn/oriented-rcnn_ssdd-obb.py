_base_ = ['../_base_/models/oriented-rcnn.py', '../_base_/datasets/ssdd-obb.py', '../_base_/schedules/finetune-36e.py']
