"""The moving average of a model's weights."""

from collections import defaultdict

import torch
from mmengine import hooks
from mmengine.model import MomentumAnnealingEMA
from torch import Tensor, nn

from mmsar.registry import HOOKS, MODELS


def _copy_all(targets: list[Tensor], sources: list[Tensor]) -> None:
    """Copies tensors with one call for each type, since a list of mixed types is copied one by one."""
    by_type = defaultdict(list)
    for target, source in zip(targets, sources, strict=True):
        by_type[target.dtype].append((target, source))
    for pairs in by_type.values():
        torch._foreach_copy_([target for target, _ in pairs], [source for _, source in pairs])


def _parameters_and_buffers(model: nn.Module, with_buffers: bool) -> list[Tensor]:
    """Lists each tensor once. ``parameters()`` and ``buffers()`` would each walk the layers, and name all they find."""
    layers = list(model.modules())
    tables = [layer._parameters for layer in layers] + [layer._buffers for layer in layers if with_buffers]
    return list({id(each): each for table in tables for each in table.values() if each is not None}.values())


@MODELS.register_module()
class ForeachAnnealingEMA(MomentumAnnealingEMA):
    """MMEngine's ``MomentumAnnealingEMA``, with one call for all tensors in place of several for each.

    Args:
        model: The model to average.
        momentum: The least weight of new values.
        gamma: After n steps, new values weigh gamma / (gamma + n).
        interval: Steps between updates.
        update_buffers: Average the batch statistics too. Otherwise they are copied.
    """

    def __init__(
        self,
        model: nn.Module,
        momentum: float = 0.0002,
        gamma: int = 100,
        interval: int = 1,
        update_buffers: bool = False,
    ) -> None:
        super().__init__(model, momentum, gamma, interval, update_buffers=update_buffers)

    def _averaged_tensors(self, model: nn.Module) -> list[Tensor]:
        return [each for each in _parameters_and_buffers(model, self.update_buffers) if each.is_floating_point()]

    @torch.no_grad()
    def update_parameters(self, model: nn.Module) -> None:
        steps = self.steps.tolist()  # it lies on the CPU
        if steps == 0:
            super().update_parameters(model)
            return
        if steps % self.interval == 0:
            momentum = max(self.momentum, self.gamma / (self.gamma + steps))
            torch._foreach_lerp_(self._averaged_tensors(self.module), self._averaged_tensors(model), momentum)
        if not self.update_buffers:
            _copy_all(list(self.module.buffers()), list(model.buffers()))
        self.steps += 1


@HOOKS.register_module()
class EMAHook(hooks.EMAHook):
    """MMEngine's hook of this name, with the same arguments. It swaps the weights in a few calls, not a thousand."""

    _spare: list[Tensor] | None = None

    @torch.no_grad()
    def _swap_ema_parameters(self) -> None:
        averaged = _parameters_and_buffers(self.ema_model.module, self.ema_model.update_buffers)
        trained = _parameters_and_buffers(self.src_model, self.ema_model.update_buffers)
        if self._spare is None:
            self._spare = [torch.empty_like(each) for each in averaged]
        _copy_all(self._spare, averaged)
        _copy_all(averaged, trained)
        _copy_all(trained, self._spare)
