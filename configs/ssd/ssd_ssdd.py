_base_ = ['../_base_/models/ssd.py', '../_base_/datasets/ssdd.py', '../_base_/schedules/finetune-36e.py']
