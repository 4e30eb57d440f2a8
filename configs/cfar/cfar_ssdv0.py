_base_ = ['../_base_/models/cfar.py', '../_base_/datasets/ssdv0.py', '../_base_/runtime.py']
