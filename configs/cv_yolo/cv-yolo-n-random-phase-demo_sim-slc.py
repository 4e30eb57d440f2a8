_base_ = 'cv-yolo-n-demo_sim-slc.py'

train_dataloader = val_dataloader = test_dataloader = dict(dataset=dict(adjust=dict(LoadSAR=dict(scramble_phase=True))))
