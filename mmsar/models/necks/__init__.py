from .modulus import Modulus
from .yolov8 import YOLOv8Neck

__all__ = ['Modulus', 'YOLOv8Neck']
