"""ProbIoU (Llerena et al., 2021): a rotated box as the Gaussian that has its mean and covariance."""

from typing import Any, Literal

import torch
from torch import Tensor

from mmsar.registry import MODELS

from .box_loss import EPS, BoxLoss


def _bhattacharyya_distance(a: Tensor, b: Tensor) -> Tensor:
    """For N pairs of rotated boxes. Written as sums of positive terms, so thin boxes lose no precision."""
    var_a, var_b = (boxes[:, 2:4].clamp(min=0.01).square() / 12 for boxes in (a, b))
    turn = a[:, 4] - b[:, 4]
    own_a, own_b = var_a.prod(1), var_b.prod(1)
    cross = (var_a * var_b.flip(1)).sum(1) * turn.cos().square() + (var_a * var_b).sum(1) * turn.sin().square()
    determinant = own_a + own_b + cross  # of the sum of the two covariances

    dx, dy = (a[:, :2] - b[:, :2]).unbind(1)

    def spread(variance: Tensor, angle: Tensor) -> Tensor:
        along, across = dx * angle.cos() + dy * angle.sin(), dy * angle.cos() - dx * angle.sin()
        return variance[:, 1] * along.square() + variance[:, 0] * across.square()

    position = (spread(var_a, a[:, 4]) + spread(var_b, b[:, 4])) / (4 * determinant)
    shape = torch.log(determinant / (4 * own_a.sqrt() * own_b.sqrt())) / 2
    return (position + shape).clamp(min=0)


def probiou(a: Tensor, b: Tensor) -> Tensor:
    """One minus the Hellinger distance, for N pairs of rotated boxes."""
    return 1 - (EPS - torch.expm1(-_bhattacharyya_distance(a, b))).sqrt().clamp(max=1)


@MODELS.register_module()
class ProbIoULoss(BoxLoss):
    """``form='l1'`` is 1 - ProbIoU. ``form='l2'`` is -ln(1 - l1^2), which still pulls on boxes far apart."""

    def __init__(self, form: Literal['l1', 'l2'] = 'l1', **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if form not in ('l1', 'l2'):
            raise ValueError(f"ProbIoU has the forms 'l1' and 'l2', not {form!r}.")
        self.form = form

    def per_box(self, pred: Tensor, target: Tensor) -> Tensor:
        return 1 - probiou(pred, target) if self.form == 'l1' else _bhattacharyya_distance(pred, target)
