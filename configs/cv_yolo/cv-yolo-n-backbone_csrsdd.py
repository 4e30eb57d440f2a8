# Table 6: only the backbone is complex.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

model = dict(neck=dict(field='real'), bbox_head=dict(field='real'))
