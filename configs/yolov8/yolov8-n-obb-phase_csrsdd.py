# CV-YOLO's table 8: phase alone.
_base_ = 'yolov8-n-obb-paper_csrsdd.py'

model = dict(data_preprocessor=dict(view='phase'))
