from .assigner import Positives, TaskAlignedAssigner
from .coders import OrientedCoder, UprightCoder
from .ships import batch_ships

__all__ = ['OrientedCoder', 'Positives', 'TaskAlignedAssigner', 'UprightCoder', 'batch_ships']
