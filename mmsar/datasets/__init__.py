"""Data sets and transforms, registered in ``mmsar.registry.DATASETS`` and ``TRANSFORMS``."""

import mmsar.registry  # noqa: F401  prepares mmcv, so it comes before anything imports mmdet

from . import transforms
from .base import SARDataset
from .dota_folder import DOTAFolderDataset, SimulatedSLCDataset
from .ssdd import SSDDDataset

__all__ = ['DOTAFolderDataset', 'SARDataset', 'SSDDDataset', 'SimulatedSLCDataset', 'transforms']
