"""Folding what only training needs."""

from torch import nn

from mmsar.models.layers import ConvBlock
from mmsar.models.layout import to_channels_last


def fuse(model: nn.Module) -> nn.Module:
    """Turns each complex, OREPA or plain block into one real convolution, in place. It cannot be trained after."""
    for module in list(model.modules()):
        if isinstance(module, ConvBlock):
            module.fuse()
    return to_channels_last(model.eval())
