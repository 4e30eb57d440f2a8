from .yolo import YOLOv5Backbone, YOLOv8Backbone

__all__ = ['YOLOv5Backbone', 'YOLOv8Backbone']
