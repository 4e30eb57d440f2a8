"""Networks and their parts, registered in ``mmsar.registry.MODELS`` and ``TASK_UTILS``."""

import mmsar.registry  # noqa: F401  prepares mmcv, so it comes before anything imports mmdet

from .backbones import YOLOv8Backbone
from .data_preprocessor import SARDataPreprocessor
from .dense_heads import YOLOv8Head
from .detectors import YOLODetector
from .losses import CIoULoss, ProbIoULoss, WiseIoULoss
from .necks import Modulus, YOLOv8Neck
from .task_modules import TaskAlignedAssigner

__all__ = [
    'CIoULoss',
    'Modulus',
    'ProbIoULoss',
    'SARDataPreprocessor',
    'TaskAlignedAssigner',
    'WiseIoULoss',
    'YOLODetector',
    'YOLOv8Backbone',
    'YOLOv8Head',
    'YOLOv8Neck',
]
