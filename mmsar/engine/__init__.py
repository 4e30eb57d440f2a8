"""The runner, hooks and optimisation, registered in ``mmsar.registry``."""

import mmsar.registry  # noqa: F401  prepares mmcv, so it comes before anything imports mmdet

from .checkpoint_hook import SafeCheckpointHook
from .muon import Muon
from .optimization import NormSparingConstructor, TunedOptimWrapper
from .pretrained import FittingPretrainedInit
from .reporting import ProgressHook
from .runner import SARRunner
from .schedule_hooks import LatePipelineHook, ProbIoUSwitchHook

__all__ = [
    'FittingPretrainedInit',
    'LatePipelineHook',
    'Muon',
    'NormSparingConstructor',
    'ProbIoUSwitchHook',
    'ProgressHook',
    'SARRunner',
    'SafeCheckpointHook',
    'TunedOptimWrapper',
]
