# A control for table 8, not in the paper: the true amplitude, with random phase.
_base_ = 'cv-yolo-n-paper_csrsdd.py'

train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(adjust=dict(LoadSAR=dict(scramble_phase=True))))
