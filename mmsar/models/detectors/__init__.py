from .yolo import YOLODetector

__all__ = ['YOLODetector']
