"""Operators that need no compiler. Rotated boxes follow the convention in :mod:`mmsar.geometry.boxes`."""

from .nms import nms, nms_rotated
from .rotated_iou import box_iou_rotated

__all__ = ['box_iou_rotated', 'nms', 'nms_rotated']
