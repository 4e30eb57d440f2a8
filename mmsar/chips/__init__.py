"""Turns real SLC chips of one ship each into a detection set. Nothing here needs torch or the MM libraries."""

from .boxes import derive_box
from .sheets import write_dataset

__all__ = ['derive_box', 'write_dataset']
