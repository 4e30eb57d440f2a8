# Table 6: the backbone and the neck are complex.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

model = dict(bbox_head=dict(field='real'))
