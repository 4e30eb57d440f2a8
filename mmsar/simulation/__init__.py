"""Simulated SLC scenes, from physics. Nothing here needs torch or the MM libraries."""

from .dataset import write_dataset
from .scene import simulate_scene
from .ships import CLASSES

__all__ = ['CLASSES', 'simulate_scene', 'write_dataset']
