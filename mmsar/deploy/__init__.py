"""Preparing a trained model for inference."""

from .cost import fuse_and_measure
from .fuse import fuse

__all__ = ['fuse', 'fuse_and_measure']
