from .assigner import Positives, TaskAlignedAssigner
from .coders import OrientedCoder, UprightCoder

__all__ = ['OrientedCoder', 'Positives', 'TaskAlignedAssigner', 'UprightCoder']
