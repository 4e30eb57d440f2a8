"""Preparing a trained model for inference."""

from .cost import measure_cost
from .fuse import fuse

__all__ = ['fuse', 'measure_cost']
