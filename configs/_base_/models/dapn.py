_base_ = 'faster-rcnn.py'

model = dict(neck=dict(_delete_=True, type='mmsar.DAPN', in_channels=[256, 512, 1024, 2048], out_channels=256))
