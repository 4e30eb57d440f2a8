"""Operators of a few lines each. Names and arguments are those of mmcv."""

import torch
import torchvision.ops
from torch import Tensor
from torch.nn import functional

from .rotated_iou import box_iou_rotated


def active_rotated_filter(weight: Tensor, indices: Tensor) -> Tensor:
    """S2ANet's rotated copies of each filter. ``indices`` says, from 1, where each tap goes in each rotation."""
    outs, ins, orientations, height, width = weight.shape
    sources = indices.flatten(0, 2).T.argsort(1)  # rotations x taps
    return (
        weight.flatten(2)[:, :, sources].transpose(1, 2).reshape(outs * len(sources), ins * orientations, height, width)
    )


def diff_iou_rotated_2d(a: Tensor, b: Tensor) -> Tensor:
    """The IoU of B x N pairs of rotated boxes."""
    return box_iou_rotated(a.flatten(0, 1), b.flatten(0, 1), aligned=True).view(a.shape[:2])


def sigmoid_focal_loss(
    logits: Tensor,
    target: Tensor,
    gamma: float = 2.0,
    alpha: float = 0.25,
    weight: Tensor | None = None,
    reduction: str = 'mean',
) -> Tensor:
    """``target`` is a class for each of N rows, or the number of classes for the background."""
    one_hot = functional.one_hot(target, logits.shape[1] + 1)[:, :-1].to(logits)
    loss = torchvision.ops.sigmoid_focal_loss(logits, one_hot, alpha, gamma)
    if weight is not None:
        loss = loss * torch.cat([weight, weight.new_ones(1)])[target, None]
    return loss if reduction == 'none' else loss.sum() / (len(logits) if reduction == 'mean' else 1)
