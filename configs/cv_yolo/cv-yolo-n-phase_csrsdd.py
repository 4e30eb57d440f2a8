# Table 8: theta + 0j.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

model = dict(data_preprocessor=dict(view='phase', channels=2))
