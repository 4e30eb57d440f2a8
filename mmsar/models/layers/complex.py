"""Complex layers. C complex channels travel as 2C real ones, interleaved: re0, im0, re1, im1, ...

In that form split batch norm, CReLU, upsampling, sums and concatenation are the real layers, unchanged.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..layout import split_last
from .assembled_conv import AssembledConv2d

_TINY = 1e-30


def _pairs(x: Tensor) -> Tensor:
    """B x 2C x H x W as B x H x W x C x 2, which is contiguous when x is channels-last."""
    return split_last(x.permute(0, 2, 3, 1), -1, 2)


def modulus(x: Tensor) -> Tensor:
    """|z|, from B x 2C x H x W to B x C x H x W. Its gradient at 0, where CReLU puts many values, is 0."""
    real, imag = _pairs(x.to(torch.promote_types(x.dtype, torch.float32))).unbind(-1)
    power = real * real + imag * imag
    return (power * power.clamp(min=_TINY).rsqrt()).permute(0, 3, 1, 2).to(x.dtype)


class ComplexConv2d(AssembledConv2d):
    """(A + iB) * (x + iy) = (A * x - B * y) + i(B * x + A * y). Channel counts are of complex channels."""

    def __init__(
        self, in_channels: int, out_channels: int, kernel_size: int, stride: int = 1, dilation: int = 1
    ) -> None:
        super().__init__(kernel_size, stride, dilation)
        shape = (out_channels, in_channels, kernel_size, kernel_size)
        bound = (2 * in_channels * kernel_size**2) ** -0.5  # as torch starts a real layer of this fan-in
        self.real = nn.Parameter(torch.empty(shape).uniform_(-bound, bound))
        self.imag = nn.Parameter(torch.empty(shape).uniform_(-bound, bound))

    @property
    def weight(self) -> Tensor:
        """The real kernel, of 2 x 2 blocks [[a, -b], [b, a]], channels-last."""
        a, b = self.real.permute(0, 2, 3, 1), self.imag.permute(0, 2, 3, 1)
        rows = torch.stack([torch.complex(a, -b), torch.complex(b, a)], 1)  # pairs five times as fast as `stack`
        return torch.view_as_real(rows).flatten(-2).flatten(0, 1).permute(0, 3, 1, 2)


class ComplexMaxPool2d(nn.Module):
    """MaxPool(|z|) * z / |z| at stride 1: each position keeps its own phase, which is 0 where z is 0."""

    def __init__(self, kernel_size: int) -> None:
        super().__init__()
        self.kernel_size = kernel_size

    def forward(self, x: Tensor) -> Tensor:
        radius = modulus(x)
        pooled = functional.max_pool2d(radius, self.kernel_size, 1, self.kernel_size // 2)
        radius, pooled = (value.permute(0, 2, 3, 1).unsqueeze(-1) for value in (radius, pooled))
        zero = radius < 1e-6  # the phase's gradient grows as 1 / |z|
        phasor = torch.where(zero, x.new_tensor([1, 0]), _pairs(x) / radius.masked_fill(zero, 1))
        return (pooled * phasor).flatten(-2).permute(0, 3, 1, 2)
