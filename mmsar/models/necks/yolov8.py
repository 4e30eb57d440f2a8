"""YOLOv8's path aggregation neck."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from mmengine.model import BaseModule
from torch import Tensor, nn
from torch.nn import functional

from mmsar.registry import MODELS

from ..layers import C2f, Field, ShuffleAttention
from ..layers.conv_block import FieldName, scale_depth


@MODELS.register_module()
class YOLOv8Neck(BaseModule):
    """Passes features from coarse to fine, and back.

    Args:
        in_channels: Of each level, finest first. Each level is half the size of the one before.
        out_channels: The same as ``in_channels`` by default.
        field, norm_cfg, act_cfg: See :class:`~mmsar.models.layers.Field`.
        shuffle_attention: ST-YOLOv8's attention before each upsampling.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        out_channels: Sequence[int] | None = None,
        deepen_factor: float = 0.33,
        field: FieldName = 'real',
        shuffle_attention: bool = False,
        norm_cfg: dict | None = None,
        act_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.field = make = Field(field, norm_cfg, act_cfg)
        if shuffle_attention:
            make.require_real('Shuffle Attention')
        self.out_channels = outs = list(out_channels or in_channels)
        repeats = scale_depth(3, deepen_factor)
        coarser = [*outs[1:-1], in_channels[-1]]  # the widths above the finest level, after the pass down

        self.attention = nn.ModuleList(
            ShuffleAttention(width) if shuffle_attention else nn.Identity() for width in coarser
        )
        self.top_down = nn.ModuleList(
            C2f(make, above + own, out, repeats) for above, own, out in zip(coarser, in_channels, outs, strict=False)
        )
        self.downsample = nn.ModuleList(make.block(width, width, 3, stride=2) for width in outs[:-1])
        self.bottom_up = nn.ModuleList(
            C2f(make, below + own, out, repeats) for (below, out), own in zip(pairwise(outs), coarser, strict=True)
        )

    def forward(self, features: Sequence[Tensor]) -> tuple[Tensor, ...]:
        levels = list(features)
        for i in reversed(range(len(levels) - 1)):
            above = functional.interpolate(self.attention[i](levels[i + 1]), scale_factor=2.0)
            levels[i] = self.top_down[i](torch.cat([above, levels[i]], 1))
        for i in range(len(levels) - 1):
            levels[i + 1] = self.bottom_up[i](torch.cat([self.downsample[i](levels[i]), levels[i + 1]], 1))
        return tuple(levels)
