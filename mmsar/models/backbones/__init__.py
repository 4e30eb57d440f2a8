from .yolov8 import YOLOv8Backbone

__all__ = ['YOLOv8Backbone']
