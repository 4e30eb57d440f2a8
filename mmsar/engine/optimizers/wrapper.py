"""Precision, loss scale and weight decay."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any, Literal

import torch
from mmdet.models.dense_heads.base_dense_head import BaseDenseHead
from mmdet.models.detectors import BaseDetector
from mmdet.models.roi_heads import BBoxHead
from mmengine.device import get_device
from mmengine.logging import print_log
from mmengine.model import is_model_wrapper
from mmengine.optim import DefaultOptimWrapperConstructor, OptimWrapper
from mmengine.utils import apply_to
from torch import Tensor, nn

from mmsar.errors import InputError
from mmsar.models import YOLODetector
from mmsar.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS, OPTIMIZERS

from .graphed_parts import GraphedParts, replacing_method
from .graphed_step import GraphedStep


def fast_dtype(device: str, allow_float16: bool) -> torch.dtype | None:
    """Finds the 16-bit type that a device computes in hardware. Emulated bfloat16 is far slower than float32.

    Args:
        device: ``'cpu'`` or ``'cuda'``.
        allow_float16: Take float16 on a GPU that lacks bfloat16.

    Returns:
        The type, or None if there is none.
    """
    if device == 'cuda':
        if torch.cuda.is_bf16_supported(including_emulation=False):
            return torch.bfloat16
        return torch.float16 if allow_float16 else None
    return torch.bfloat16 if device == 'cpu' and torch.cpu._is_avx512_bf16_supported() else None


@contextmanager
def _layers_under(autocast: Callable[[], torch.autocast], detector: BaseDetector) -> Iterator[None]:
    """Applies autocast to the layers alone. Boxes, targets and losses are computed from float32 copies."""

    def lowered(method: Callable) -> Callable:
        return lambda *inputs: apply_to(autocast()(method)(*inputs), torch.is_tensor, Tensor.float)

    heads = [part for part in detector.modules() if isinstance(part, BaseDenseHead | BBoxHead)]
    with ExitStack() as methods:
        for owner, name in [(detector, 'extract_feat'), *((head, 'forward') for head in heads)]:
            methods.enter_context(replacing_method(owner, name, lowered(getattr(owner, name))))
        yield


@OPTIM_WRAPPERS.register_module()
class TunedOptimWrapper(OptimWrapper):
    """Mixed precision on the CPU as well as on CUDA.

    Args:
        amp: ``'auto'`` takes bfloat16 where the hardware has it. ``True`` (``--amp``) also takes float16 on older
            GPUs. ``False`` is float32, and ``'bfloat16'`` or ``'float16'`` forces that type.
        loss_multiplier: Scales the gradient, but not the logged loss. YOLO's published SGD rates assume a loss that
            is summed over 64 images, where MM's losses are means.
        cuda_graphs: On one GPU, replay as CUDA graphs the training step of a ``YOLODetector``, and the backbone, the
            neck and the dense heads of a ResNet baseline.
        kwargs: Those of MMEngine's ``OptimWrapper``: ``optimizer``, ``accumulative_counts`` and ``clip_grad``.
    """

    def __init__(
        self,
        amp: bool | Literal['auto', 'bfloat16', 'float16'] = 'auto',
        loss_multiplier: float = 1.0,
        cuda_graphs: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.device, self.loss_multiplier = get_device(), loss_multiplier
        self.cuda_graphs = cuda_graphs
        self.graphed_step: GraphedStep | None = None
        self.graphed_parts: GraphedParts | None = None
        self.dtype: torch.dtype | None = None
        self._logs: dict[str, Tensor] = {}
        if amp not in (True, False, 'auto', 'bfloat16', 'float16'):
            raise InputError(f"optim_wrapper.amp is True, False, 'auto', 'bfloat16' or 'float16', not {amp!r}.")
        if amp in ('bfloat16', 'float16'):
            self.dtype = getattr(torch, str(amp))
        elif amp:
            self.dtype = fast_dtype(self.device, allow_float16=amp is True)
            if amp is True and self.dtype is None:
                print_log(
                    'This processor has no fast 16-bit arithmetic, so training stays in float32.',
                    'current',
                    logging.WARNING,
                )
        self.scaler = torch.amp.GradScaler(self.device, enabled=self.dtype == torch.float16)

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        detector = model.module if is_model_wrapper(model) else model
        # Under autocast, upstream's heads would round anchors and proposals to 16 bits, in steps of several pixels.
        fragile = isinstance(detector, BaseDetector) and not getattr(detector, 'can_pack_targets', False)
        precision = _layers_under(self._autocast, detector) if fragile else self._autocast()
        graphs = self._parts_of(detector).replayed() if fragile and self.cuda_graphs and model is detector else None
        with super().optim_context(model), graphs or nullcontext(), precision:
            yield

    def _autocast(self) -> torch.autocast:
        """Each use needs its own, since one that is entered twice stays on. A graph cannot hold its cached weights."""
        return torch.autocast(self.device, self.dtype, enabled=self.dtype is not None, cache_enabled=False)

    def _parts_of(self, detector: nn.Module) -> GraphedParts:
        if self.graphed_parts is None or self.graphed_parts.detector is not detector:
            self.graphed_parts = GraphedParts(detector)
        return self.graphed_parts

    def backward(self, loss: Tensor, **kwargs: Any) -> None:
        super().backward(self.scaler.scale(loss * self.loss_multiplier), **kwargs)

    def step(self, **kwargs: Any) -> None:
        if self.graphed_step is None or kwargs:
            norm = self.clip_and_step(**kwargs)
        else:
            norm = self.graphed_step.step_optimizer()
        if norm is not None:
            self._logs[self.grad_name] = norm

    def clip_and_step(self, **kwargs: Any) -> Tensor | None:
        """Steps the optimiser.

        Args:
            kwargs: Those of the optimiser's ``step``.

        Returns:
            The gradient's norm, on the device, if it was clipped by that.
        """
        norm = None
        self.scaler.unscale_(self.optimizer)
        if self.clip_grad_kwargs:
            trained = [each for each in self._parameters() if each.grad is not None]
            norm = self.clip_func(trained, **self.clip_grad_kwargs)
        self.scaler.step(self.optimizer, **kwargs)
        self.scaler.update()
        return norm

    def train_by_graphs(self, model: YOLODetector, images: Tensor, targets: dict[str, Tensor]) -> dict[str, Tensor]:
        """Computes a batch's losses and does what ``update_params`` does, in a form that CUDA graphs can replay.

        Args:
            model: The detector.
            images: B x C x H x W, from its data preprocessor.
            targets: From its ``pack_targets``.

        Returns:
            The losses to log, on the device.
        """
        if self.graphed_step is None or self.graphed_step.model is not model:
            self.graphed_step = GraphedStep(self, model)
        loss_factor = self.scale_loss(torch.tensor(float(self.loss_multiplier)))
        logs = self.graphed_step.add_gradient(images, targets, loss_factor)
        self._inner_count += 1
        if self.should_update():
            self.step()
        return logs

    def _parameters(self) -> list[Tensor]:
        return [parameter for group in self.optimizer.param_groups for parameter in group['params']]

    def pop_logs(self) -> dict[str, Tensor]:
        """Returns the gradient's norm, once, if a step has clipped it. MMEngine's wrapper waits for it to log it."""
        logs, self._logs = self._logs, {}
        return logs

    def state_dict(self) -> dict:
        """Adds the loss scale, and the gradients that have accumulated for the next step."""
        state = super().state_dict()
        if self.scaler.is_enabled():
            state['loss_scaler'] = self.scaler.state_dict()
        if self._inner_count % self._accumulative_counts and self._inner_count != self._max_counts:
            state['gradients'] = [parameter.grad for parameter in self._parameters()]
        return state

    def load_state_dict(self, state_dict: dict) -> None:
        self.graphed_step = None  # its graphs hold the tensors that are about to be replaced
        if scaler := state_dict.pop('loss_scaler', None):
            self.scaler.load_state_dict(scaler)
        for parameter, gradient in zip(self._parameters(), state_dict.pop('gradients', ()), strict=False):
            if gradient is not None:
                parameter.grad = torch.empty_like(parameter).copy_(gradient)
        super().load_state_dict(state_dict)

    def initialize_count_status(self, model: nn.Module, init_counts: int, max_counts: int) -> None:
        super().initialize_count_status(model, 0, max_counts)  # or it would warn that accumulated gradients are lost
        self._inner_count = init_counts


@OPTIM_WRAPPERS.register_module()
class AmpOptimWrapper(TunedOptimWrapper):
    """What ``--amp`` of upstream's ``train.py`` names. MMEngine's class of this name fails on the CPU and on our keys.

    Args:
        loss_scale: Only ``'dynamic'``. For another, use ``mmengine.AmpOptimWrapper``.
        dtype: ``'bfloat16'`` or ``'float16'``. By default the one that ``amp`` names, or else the hardware's.
        amp: As in :class:`TunedOptimWrapper`, but mixed precision is on in any case.
        kwargs: The others of :class:`TunedOptimWrapper`.
    """

    def __init__(self, loss_scale: Any = 'dynamic', dtype: str | None = None, amp: Any = True, **kwargs: Any) -> None:
        if loss_scale != 'dynamic':
            raise InputError(f"For loss_scale={loss_scale!r}, set optim_wrapper.type='mmengine.AmpOptimWrapper'.")
        precision: Any = dtype or (amp if amp in ('bfloat16', 'float16') else True)
        super().__init__(precision, **kwargs)


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class NormSparingConstructor(DefaultOptimWrapperConstructor):
    """Spares biases and norms from weight decay, in two groups where ``paramwise_cfg`` makes hundreds.

    Args:
        optim_wrapper_cfg: The config's ``optim_wrapper``.
        paramwise_cfg: If it is given, it alone decides, as in MMEngine's constructor.
    """

    def __call__(self, model: nn.Module) -> OptimWrapper:
        if not self.paramwise_cfg:
            trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
            groups = [
                dict(params=[parameter for parameter in trained if parameter.ndim > 1]),
                dict(params=[parameter for parameter in trained if parameter.ndim <= 1], weight_decay=0.0),
            ]
            optimizer = OPTIMIZERS.build(self.optimizer_cfg, default_args=dict(params=groups))
            return OPTIM_WRAPPERS.build(
                self.optim_wrapper_cfg, default_args=dict(type='OptimWrapper', optimizer=optimizer)
            )
        return super().__call__(model)
