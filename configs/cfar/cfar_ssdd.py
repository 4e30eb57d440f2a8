_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/ssdd.py', '../_base_/runtime.py']
