_base_ = ['../_base_/models/cv-yolo-n.py', '../_base_/demo.py']

model = dict(bbox_head=dict(num_classes=4))
