"""Every patch that mmsar makes to an upstream package.

``tests/ops/test_handover.py`` has a test for each, which fails once upstream no longer needs it.
"""

import contextlib
import functools
import importlib
import importlib.machinery
import importlib.metadata
import importlib.util
import io
import logging
import sys
import types
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

import torchvision.ops
from mmengine.config.utils import MODULE2PACKAGE
from mmengine.logging import MMLogger
from torch import Tensor

from .nms import nms, nms_rotated
from .rotated_iou import box_iou_rotated

_ORIGINALS = {'mmcv', 'mmcv-lite', 'mmengine', 'mmdet', 'mmrotate'}


class _MissingKernels(types.ModuleType):
    """Stands in for ``mmcv._ext``, without which ``import mmdet.models`` fails."""

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith('__'):
            raise AttributeError(name)

        def refuse(*args: Any, **kwargs: Any) -> NoReturn:
            raise NotImplementedError(
                f"This model calls mmcv's operator '{name}', which mmsar does not supply. "
                'Install a compiled build of mmcv to use it.'
            )

        return refuse


def _ext_box_iou_rotated(a: Tensor, b: Tensor, out: Tensor, mode_flag: int, aligned: bool) -> None:
    out.copy_(box_iou_rotated(a.detach(), b.detach(), 'iof' if mode_flag else 'iou', aligned).view_as(out))


def _ext_nms_rotated(
    boxes: Tensor,
    scores: Tensor,
    order: Tensor,
    ordered: Tensor,
    labels: Tensor,
    threshold: float,
    by_label: bool,
) -> Tensor:
    return nms_rotated(boxes[:, :5], scores, threshold, labels if by_label else None)


def _roi_align(
    features: Tensor,
    rois: Tensor,
    output_size: int | tuple[int, int],
    spatial_scale: float = 1.0,
    sampling_ratio: int = 0,
    pool_mode: str = 'avg',
    aligned: bool = True,
) -> Tensor:
    if pool_mode != 'avg':
        raise NotImplementedError(f"RoIAlign with pool_mode='{pool_mode}' needs a compiled build of mmcv.")
    return torchvision.ops.roi_align(features, rois, output_size, spatial_scale, sampling_ratio, aligned)


def _is_installed(distribution: str) -> bool:
    return any(importlib.metadata.distributions(name=distribution))


def _refuse_mixed_environment() -> None:
    """The onedl-* distributions and the originals write to the same folders, and neither survives."""
    successors = {'mmdet': 'onedl-mmdetection', 'mmcv-lite': 'onedl-mmcv'}
    mixed = [
        name
        for name in sorted(_ORIGINALS)
        if _is_installed(name) and _is_installed(successors.get(name, f'onedl-{name}'))
    ]
    if mixed:
        raise ImportError(
            f'{", ".join(mixed)} and the onedl-* builds that mmsar uses have overwritten each other. '
            'Install mmsar in a fresh virtual environment.'
        )


def _supply_operators() -> None:
    compiled = importlib.util.find_spec('mmcv._ext') is not None
    if not compiled:
        stand_in = sys.modules['mmcv._ext'] = _MissingKernels('mmcv._ext')
        stand_in.__spec__ = importlib.machinery.ModuleSpec('mmcv._ext', None)
    kernels = vars(importlib.import_module('mmcv._ext'))

    # The compiled kernels are wrong for boxes with collinear edges, such as ships moored side by side.
    kernels.update(box_iou_rotated=_ext_box_iou_rotated, nms_rotated=_ext_nms_rotated)
    if not compiled:
        kernels.update(nms=nms)
        for module in ('mmcv.ops', 'mmcv.ops.roi_align'):
            vars(importlib.import_module(module)).update(roi_align=_roi_align)


def _silence_noise() -> None:
    """Drops messages about things that our users have neither asked for nor can change."""
    warnings.filterwarnings('ignore', 'torch.meshgrid: in an upcoming release')
    logger = MMLogger.get_current_instance()  # before the redirection, or it would keep that stream for good
    logger.addFilter(is_news)
    with contextlib.redirect_stdout(io.StringIO()):  # "Could not import OneDL"
        importlib.import_module('mmdet.datasets')
        importlib.import_module('mmrotate.datasets')


def is_news(record: logging.LogRecord) -> bool:
    """A filter for loggers: MMEngine warns about its own use of deprecated classes at every checkpoint."""
    return not record.getMessage().startswith(('"FileClient" will be', '"HardDiskBackend" is'))


@functools.cache
def prepare_upstream() -> None:
    """Makes mmdet and mmrotate usable without a compiler, and ``mmsar::`` usable in configs."""
    _refuse_mixed_environment()
    MODULE2PACKAGE['mmsar'] = 'mmsar'
    _supply_operators()
    _silence_noise()
