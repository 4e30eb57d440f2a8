"""The base of convolutions that store their kernel in parts."""

from torch import Tensor, nn
from torch.nn import functional

from mmsar.ops import winograd


class AssembledConv2d(nn.Module):
    """One real convolution without bias, whose ``weight`` a subclass computes from its parameters."""

    def __init__(self, kernel_size: int, stride: int, dilation: int) -> None:
        super().__init__()
        self.stride, self.dilation, self.padding = stride, dilation, dilation * ((kernel_size - 1) // 2)

    @property
    def weight(self) -> Tensor:
        raise NotImplementedError

    def forward(self, x: Tensor) -> Tensor:
        weight = self.weight
        if self.stride == self.dilation == 1 and winograd.pays(x, weight):
            return winograd.convolve(x, weight)
        return functional.conv2d(x, weight, None, self.stride, self.padding, self.dilation)
