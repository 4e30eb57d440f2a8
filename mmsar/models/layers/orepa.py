"""Online convolutional re-parameterisation (OREPA; Hu et al., CVPR 2022)."""

import math

import torch
from torch import Tensor, nn

from .assembled_conv import AssembledConv2d

_EXPANSION = 8


def _uniform(*shape: int, fan_in: int) -> nn.Parameter:
    return nn.Parameter(torch.empty(shape).uniform_(-(fan_in**-0.5), fan_in**-0.5))


def _cosine_filters(count: int) -> Tensor:
    """count x 3 x 3, rising in frequency: the first half vary down the rows, the rest along them."""
    half = count // 2
    frequency = torch.cat([torch.arange(half), torch.arange(count - half)]) + 1
    waves = torch.cos(math.pi / 3 * frequency[:, None] * (torch.arange(3) + 0.5))
    return torch.cat([waves[:half, :, None].expand(-1, 3, 3), waves[half:, None, :].expand(-1, 3, 3)])


class OREPAConv2d(AssembledConv2d):
    """A 3 x 3 convolution whose kernel is a sum of six, each with a learned scale per output channel."""

    fixed_filters: Tensor

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__(3, stride=1, dilation=1)
        ins, outs = in_channels, out_channels
        self.plain = _uniform(outs, 9, ins, fan_in=9 * ins)
        self.before_filters = _uniform(outs, 3, ins, fan_in=ins)  # three 1 x 1s, one for each fixed filter
        self.serial_1x1 = nn.Parameter(torch.zeros(ins, ins))  # added to the identity, so decay leads back to it
        self.serial_3x3 = _uniform(outs, 9, ins, fan_in=9 * ins)
        self.depthwise = _uniform(ins, _EXPANSION, 9, fan_in=9)
        self.pointwise = _uniform(outs, ins, _EXPANSION, fan_in=ins * _EXPANSION)
        # In order: 3 x 3, average, cosine, bare 1 x 1, 1 x 1 then 3 x 3, depthwise then pointwise.
        self.scales = nn.ParameterList(torch.full((outs,), start) for start in (0.25, 0.25, 0.0, 1.0, 0.5, 0.5))

        average, centre = torch.full((outs, 3, 3), 1 / 9), torch.zeros(outs, 3, 3)
        centre[:, 1, 1] = 1
        filters = torch.stack([average, _cosine_filters(outs), centre], 1).flatten(2)
        self.register_buffer('fixed_filters', filters, persistent=False)

    @property
    def weight(self) -> Tensor:
        scales = torch.stack(list(self.scales), 1)[..., None]  # O x 6 x 1
        with torch.autocast(scales.device.type, enabled=False):
            # Every term is O x 9 x I, which is the channels-last layout of the kernel.
            filtered = (scales[:, 1:4] * self.fixed_filters).mT @ self.before_filters
            serial = self.serial_3x3 + self.serial_3x3 @ self.serial_1x1
            separable = self.pointwise.transpose(0, 1) @ self.depthwise  # I x O x 9
            # Contiguous both ways: the CPU multiplies strided batches one matrix at a time.
            separable = separable.flatten(1).T.contiguous().view_as(serial)
            kernel = scales[:, :1] * self.plain + filtered + scales[:, 4:5] * serial + scales[:, 5:] * separable
        return kernel.unflatten(1, (3, 3)).permute(0, 3, 1, 2)
