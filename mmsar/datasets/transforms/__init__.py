"""One set of transforms for amplitude and complex data.

They pass on mmdet's keys: ``img`` is float32, H x W x 2 (I, Q) or H x W x 1 (amplitude); ``gt_bboxes`` is
MMRotate's ``QuadriBoxes``; ``gt_bboxes_labels`` holds the classes. None of them writes into an image that it is given.
"""

from .geometric import CCrop, CFlip, CResize, RandomSqueeze
from .loading import LoadSAR, PackSARInputs
from .mixing import CMixUp, CMosaic
from .radiometric import CGaussian, RandomGain, RandomPhase, RandomSensor

__all__ = [
    'CCrop',
    'CFlip',
    'CGaussian',
    'CMixUp',
    'CMosaic',
    'CResize',
    'LoadSAR',
    'PackSARInputs',
    'RandomGain',
    'RandomPhase',
    'RandomSensor',
    'RandomSqueeze',
]
