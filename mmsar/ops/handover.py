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
import re
import sys
import types
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from mmengine.config.utils import MODULE2PACKAGE
from mmengine.logging import MMLogger
from mmengine.runner import CheckpointLoader
from torch import Tensor

from mmsar import ops
from mmsar.errors import InputError

from .safe_loading import load_safely

_ORIGINALS = {'mmcv', 'mmcv-lite', 'mmengine', 'mmdet', 'mmrotate'}

# Each operator's module in mmcv.ops, and the devices on which a compiled mmcv has a kernel that is right.
_OPERATORS = dict(
    active_rotated_filter=('active_rotated_filter', ('cpu', 'cuda')),
    carafe=('carafe', ('cuda',)),
    convex_giou=('convex_iou', ('cuda',)),
    convex_iou=('convex_iou', ('cuda',)),
    deform_conv2d=('deform_conv', ('cpu', 'cuda')),
    diff_iou_rotated_2d=('diff_iou_rotated', ('cuda',)),
    min_area_polygons=('min_area_polygons', ('cuda',)),
    roi_align=('roi_align', ('cpu', 'cuda')),
    roi_align_rotated=('roi_align_rotated', ('cpu', 'cuda')),
    rotated_feature_align=('rotated_feature_align', ('cpu', 'cuda')),
    sigmoid_focal_loss=('focal_loss', ('cuda',)),
)

_NOISE = (
    'torch.meshgrid: in an upcoming release',
    'DeprecationWarning: anchor_generator is deprecated',
    'DeprecationWarning: `num_anchors` is deprecated',
    '"FileClient" will be',
    '"HardDiskBackend" is',
    'Line NMS is not',  # only beside conda-forge's mmcv
    'Gradient accumulative may slightly',  # these two come with any schedule that accumulates
    'Detected call of `scheduler.step()` before',
)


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
    out.copy_(ops.box_iou_rotated(a.detach(), b.detach(), 'iof' if mode_flag else 'iou', aligned).view_as(out))


def _ext_nms_rotated(
    boxes: Tensor,
    scores: Tensor,
    order: Tensor,
    ordered: Tensor,
    labels: Tensor,
    threshold: float,
    by_label: bool,
) -> Tensor:
    return ops.nms_rotated(boxes[:, :5], scores, threshold, labels if by_label else None)


def _by_device(ours: Callable, compiled: Callable, right_on: tuple[str, ...]) -> Callable:
    def operator(*args: Any, **kwargs: Any) -> Any:
        if args[0].device.type not in right_on:
            return ours(*args, **kwargs)
        # The compiled kernels read a channels-last tensor as if it were contiguous.
        return compiled(*(arg.contiguous() if isinstance(arg, Tensor) else arg for arg in args), **kwargs)

    return operator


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
        kernels.update(nms=ops.nms)

    package = vars(importlib.import_module('mmcv.ops'))
    for name, (module, right_on) in _OPERATORS.items():
        operator = getattr(ops, name)
        if compiled:
            operator = _by_device(operator, package[name], right_on)
        package[name] = vars(sys.modules[f'mmcv.ops.{module}'])[name] = operator
    # This layer goes round its module's function.
    vars(sys.modules['mmcv.ops.roi_align_rotated'])['RoIAlignRotatedFunction'] = types.SimpleNamespace(
        apply=package['roi_align_rotated']
    )


def _mend_ssd_head() -> None:
    """Prediction looks up ``loss_cls``, which this head never sets."""
    importlib.import_module('mmdet.models').SSDHead.loss_cls = None


def _load_from_hub(name: str, map_location: Any = None) -> dict[str, Tensor]:
    """``checkpoint='hf://owner/model'``. Unlike MMEngine's schemes, which unpickle, this reads only safetensors."""
    import huggingface_hub
    import safetensors.torch

    repository = name.removeprefix('hf://')
    try:
        path = huggingface_hub.hf_hub_download(repository, 'model.safetensors')
    except Exception as error:  # the hub's client raises the errors of whichever HTTP library it uses
        raise InputError(
            f'The pretrained weights {repository} cannot be fetched from huggingface.co: {error}'
        ) from error
    classifier = ('fc.', 'head.', 'pre_logits.')
    return {key: value for key, value in safetensors.torch.load_file(path).items() if not key.startswith(classifier)}


def _never_unpickle() -> None:
    """MMEngine lets a checkpoint call ``getattr``, and retries one that fails the safe load with the unsafe one."""
    loaders = vars(importlib.import_module('mmengine.runner.checkpoint'))
    loaders.update(_safe_torch_load=load_safely, load_url=functools.partial(loaders['load_url'], weights_only=True))


def _silence_noise() -> None:
    """Drops messages about things that our users have neither asked for nor can change."""
    for message in _NOISE:
        warnings.filterwarnings('ignore', re.escape(message))
    logger = MMLogger.get_current_instance()  # before the redirection, or it would keep that stream for good
    logger.addFilter(is_news)
    with contextlib.redirect_stdout(io.StringIO()):  # "Could not import OneDL"
        importlib.import_module('mmdet.datasets')
        importlib.import_module('mmrotate.datasets')


def is_news(record: logging.LogRecord) -> bool:
    """A filter for loggers."""
    return not record.getMessage().startswith(_NOISE)


@functools.cache
def prepare_upstream() -> None:
    """Makes mmdet and mmrotate usable without a compiler, and ``mmsar::`` usable in configs."""
    _refuse_mixed_environment()
    MODULE2PACKAGE['mmsar'] = 'mmsar'
    _supply_operators()
    _silence_noise()
    _mend_ssd_head()
    _never_unpickle()
    CheckpointLoader.register_scheme('hf://', _load_from_hub, force=True)
