_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/sim-slc.py', '../_base_/runtime.py']
