from .yolov8 import YOLOv8Head

__all__ = ['YOLOv8Head']
