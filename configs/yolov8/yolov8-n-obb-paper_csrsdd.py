_base_ = ['../_base_/models/yolov8-n-obb.py', '../_base_/cv-yolo-paper.py']

model = dict(bbox_head=dict(num_classes=10))
