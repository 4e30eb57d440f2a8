from .assigner import Positives, TaskAlignedAssigner
from .coders import OrientedCoder, UprightCoder
from .selection import Selection
from .ships import batch_ships

__all__ = ['OrientedCoder', 'Positives', 'Selection', 'TaskAlignedAssigner', 'UprightCoder', 'batch_ships']
