_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/csrsdd.py', '../_base_/runtime.py']
