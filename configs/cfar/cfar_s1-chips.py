_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/s1-chips.py', '../_base_/runtime.py']
