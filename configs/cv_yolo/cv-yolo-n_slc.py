# How the weights of this name were trained.
_base_ = ['../_base_/models/cv-yolo-n.py', '../_base_/datasets/slc.py', '../_base_/schedules/cpu.py']

model = dict(bbox_head=dict(first_bin=-1))
