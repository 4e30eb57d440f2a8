_base_ = ['../_base_/models/retinanet.py', '../_base_/datasets/ssdd.py', '../_base_/schedules/finetune-36e.py']
