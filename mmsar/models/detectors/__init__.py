from .cfar import CFARDetector
from .yolo import YOLODetector

__all__ = ['CFARDetector', 'YOLODetector']
