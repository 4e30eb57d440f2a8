"""Wide 3 x 3 convolutions with a quarter of the multiplications: Winograd's F(4 x 4, 3 x 3) (Lavin and Gray, 2016).

torch's own CPU kernels run near the processor's peak, so only doing less arithmetic is faster.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

_LEAST_CHANNELS, _LEAST_TILES = 128, 32  # below these, the transforms cost more than they save


def _transforms() -> list[Tensor]:
    """Of a 6 x 6 tile, of a kernel, and back to 4 x 4: polynomials multiplied at five points and infinity."""

    def evaluation(terms: int) -> np.ndarray:
        return np.vstack([np.vander([0, 1, -1, 2, -0.5], terms, increasing=True), np.eye(terms)[-1]])

    along_one_axis = (np.linalg.inv(evaluation(6)).T, evaluation(3), evaluation(4).T)
    return [torch.tensor(np.kron(each, each), dtype=torch.float32) for each in along_one_axis]


_TILE, _KERNEL, _BACK = _transforms()


def pays(x: Tensor, weight: Tensor) -> bool:
    """For a stride, a padding and a dilation of 1. Only in training: scores and FLOPs are those of the plain form."""
    return (
        torch.is_grad_enabled()
        and (x.device.type, x.dtype, weight.shape[1:]) == ('cpu', torch.float32, (x.shape[1], 3, 3))
        and min(weight.shape[:2]) >= _LEAST_CHANNELS
        and len(x) * (x.shape[2] // 4) * (x.shape[3] // 4) >= _LEAST_TILES
        and not torch.is_autocast_enabled('cpu')
    )


def convolve(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """``conv2d(x, weight, bias, padding=1)``, channels-last."""
    (batch, ins, height, width), outs = x.shape, len(weight)
    padded = functional.pad(x.permute(0, 2, 3, 1), (0, 0, 1, 1 + -width % 4, 1, 1 + -height % 4))
    # Gathered by index, since the gradient of `unfold` is slow.
    places = torch.arange(padded.shape[:3].numel()).view(padded.shape[:3]).unfold(1, 6, 4).unfold(2, 6, 4)
    tiles = padded.reshape(-1, ins).index_select(0, places.permute(3, 4, 0, 1, 2).flatten())
    kernels = (_KERNEL @ weight.permute(2, 3, 0, 1).reshape(9, -1)).view(36, outs, ins)
    products = (_TILE @ tiles.view(36, -1)).view(36, -1, ins) @ kernels.mT
    y = (_BACK @ products.view(36, -1)).view(4, 4, *places.shape[:3], outs).permute(2, 3, 0, 4, 1, 5)
    y = y.reshape(batch, 4 * y.shape[1], -1, outs)[:, :height, :width].contiguous()
    return (y if bias is None else y + bias).permute(0, 3, 1, 2)


class _WinogradConv2d(nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        return convolve(x, self.weight, self.bias) if pays(x, self.weight) else super().forward(x)


def use_winograd(model: nn.Module) -> None:
    """In place, for the plain convolutions of any model. Its weights and their names stay."""
    for module in model.modules():
        if type(module) is nn.Conv2d:
            steps = {*module.stride, *module.padding, *module.dilation}
            if steps == {1} and module.padding_mode == 'zeros' and module.in_channels >= _LEAST_CHANNELS:
                module.__class__ = _WinogradConv2d
