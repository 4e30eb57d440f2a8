# Table 8: r + 0j.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

model = dict(data_preprocessor=dict(view='amplitude', channels=2))
