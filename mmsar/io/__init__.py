"""Files to arrays and back. Nothing here needs torch or the MM libraries."""

from .labels import Labels, read_coco, read_dota, read_voc, read_yolo, write_dota
from .predictions import Detections, read_predictions, write_predictions
from .raster import read_sar, write_iq

__all__ = [
    'Detections',
    'Labels',
    'read_coco',
    'read_dota',
    'read_predictions',
    'read_sar',
    'read_voc',
    'read_yolo',
    'write_dota',
    'write_iq',
    'write_predictions',
]
