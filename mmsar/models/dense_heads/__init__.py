from .yolov5 import YOLOv5Head
from .yolov8 import YOLOv8Head

__all__ = ['YOLOv5Head', 'YOLOv8Head']
