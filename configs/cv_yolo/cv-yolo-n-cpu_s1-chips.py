_base_ = ['../_base_/models/cv-yolo-n.py', '../_base_/datasets/s1-chips.py', '../_base_/schedules/cpu.py']

# Many of these ships are thinner than a cell, so a box may lie beside the centre of the cell that predicts it.
model = dict(bbox_head=dict(num_classes=5, first_bin=-1))
