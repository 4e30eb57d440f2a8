_base_ = ['../_base_/models/dapn.py', '../_base_/datasets/ssdv0.py', '../_base_/schedules/finetune-36e.py']
