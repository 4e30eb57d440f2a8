# CVBase, of tables 3 and 7.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

train_dataloader = dict(dataset=dict(adjust=dict(CGaussian=None, CMixUp=None, CMosaic=None)))
