_base_ = [
    '../_base_/models/rotated-rtmdet-tiny.py',
    '../_base_/datasets/ssdd-obb.py',
    '../_base_/schedules/muon-200e.py',
]

optim_wrapper = dict(amp=False)
