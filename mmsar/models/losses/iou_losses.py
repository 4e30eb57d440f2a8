"""Losses for upright boxes."""

from typing import Any

import torch
import torchvision.ops
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor

from mmsar.registry import MODELS

from .box_loss import EPS, BoxLoss


@MODELS.register_module()
class CIoULoss(BoxLoss):
    """Complete IoU (Zheng et al., 2020). Unlike mmdet's, it is finite for a perfect match and a flat box."""

    def per_box(self, pred: Tensor, target: Tensor) -> Tensor:
        def with_area(boxes: Tensor) -> Tensor:
            return torch.cat([boxes[:, :2], torch.maximum(boxes[:, 2:], boxes[:, :2] + 0.01)], 1)

        return torchvision.ops.complete_box_iou_loss(with_area(pred), with_area(target))


@MODELS.register_module()
class WiseIoULoss(BoxLoss):
    """Wise-IoU (Tong et al., 2023). With L = 1 - IoU and beta = L / its running mean:

    - v1 = L * exp(centre distance^2 / enclosing diagonal^2)
    - v2 = v1 * sqrt(beta)
    - v3 = v1 * beta / (delta * alpha^(beta - delta))

    The diagonal and beta carry no gradient. The mean moves by ``momentum`` at each training step.
    """

    running_mean: Tensor

    def __init__(
        self, version: int = 3, alpha: float = 1.9, delta: float = 3.0, momentum: float = 0.01, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        if version not in (1, 2, 3):
            raise ValueError(f'Wise-IoU has versions 1, 2 and 3, not {version!r}.')
        self.version, self.alpha, self.delta, self.momentum = version, alpha, delta, momentum
        self.register_buffer('running_mean', torch.tensor(1.0))

    def per_box(self, pred: Tensor, target: Tensor) -> Tensor:
        miss = 1 - bbox_overlaps(pred, target, is_aligned=True)
        offset = (pred[:, :2] + pred[:, 2:] - target[:, :2] - target[:, 2:]) / 2
        hull = torch.maximum(pred[:, 2:], target[:, 2:]) - torch.minimum(pred[:, :2], target[:, :2])
        loss = miss * torch.exp(offset.square().sum(1) / (hull.detach().square().sum(1) + EPS))
        if self.version == 1:
            return loss
        if self.training and len(miss):
            self.running_mean.lerp_(miss.detach().mean().to(self.running_mean), self.momentum)
        beta = miss.detach().clamp(min=0) / (self.running_mean + EPS)
        if self.version == 2:
            return loss * beta.sqrt()
        return loss * beta / (self.delta * self.alpha ** (beta - self.delta))
