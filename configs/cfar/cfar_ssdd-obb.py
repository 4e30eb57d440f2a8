_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/ssdd-obb.py', '../_base_/runtime.py']
