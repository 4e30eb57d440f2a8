"""Atrous spatial pyramid pooling (Chen et al., DeepLabv3, 2017)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .conv_block import Field


class AtrousConv2d(nn.Conv2d):
    """A dilated 3 x 3 convolution for maps that may be smaller than its reach.

    On such a map the outer taps see only padding. They are skipped, which is exact; and they start at zero,
    or a network trained on small images would apply their untrained weights to large ones.
    """

    def __init__(self, channels: int, rate: int) -> None:
        super().__init__(channels, channels, 3, padding=rate, dilation=rate, bias=False)
        with torch.no_grad():
            centre = self.weight[..., 1, 1] * 3  # one tap in nine, at the variance of all
            self.weight.zero_()[..., 1, 1] = centre

    def forward(self, x: Tensor) -> Tensor:
        if torch.jit.is_tracing():  # an exported graph must serve maps of every size
            return super().forward(x)
        rate = self.dilation[0]
        padding = [rate if side > rate else 0 for side in x.shape[2:]]
        rows, columns = (slice(0, 3) if reach else slice(1, 2) for reach in padding)
        dilation = [max(reach, 1) for reach in padding]
        return functional.conv2d(x, self.weight[..., rows, columns], self.bias, 1, padding, dilation)


class ASPP(nn.Module):
    """A 1 x 1, three dilated 3 x 3s and the image's mean, side by side, merged by a 1 x 1."""

    def __init__(self, field: Field, channels: int, rates: tuple[int, ...] = (6, 12, 18)) -> None:
        super().__init__()
        field.require_real('ASPP')
        atrous = [field.around(AtrousConv2d(channels, rate), channels) for rate in rates]
        self.branches = nn.ModuleList([field.block(channels, channels), *atrous])
        # No batch norm here: at batch size 1 it would have one value to normalise.
        self.pooled = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(channels, channels, 1), field.activation())
        self.merge = field.block((len(rates) + 2) * channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        parts = [branch(x) for branch in self.branches]
        parts.append(torch.zeros_like(parts[0]) + self.pooled(x))  # unlike expand, this keeps the memory format
        return self.merge(torch.cat(parts, 1))
