"""Channels-last, the memory layout in which convolutions are fastest."""

import torch
from torch import Tensor, nn


def to_channels_last(model: nn.Module) -> nn.Module:
    """In place. ``Module.to(memory_format=...)`` fails on S2ANet, whose rotated filters have five dimensions."""
    for parameter in model.parameters():
        if parameter.ndim == 4:
            parameter.data = parameter.data.to(memory_format=torch.channels_last)
    return model


def split_last(x: Tensor, *sizes: int) -> Tensor:
    """``x.unflatten(-1, sizes)``, after which the ONNX exporter would take the example's height and width as fixed."""
    return x.reshape(*x.shape[:-1], *sizes)
