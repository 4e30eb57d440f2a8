"""Folding what only training needs."""

import torch
from torch import nn

from mmsar.models.layers import ConvBlock


def fuse(model: nn.Module) -> nn.Module:
    """Turns each complex, OREPA or plain block into one real convolution, in place. It cannot be trained after."""
    for module in list(model.modules()):
        if isinstance(module, ConvBlock):
            module.fuse()
    return model.eval().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
