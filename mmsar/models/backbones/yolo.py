"""The YOLO family's backbone. YOLOv8's switches make it that of CV-YOLO or ST-YOLOv8."""

from mmengine.model import BaseModule
from torch import Tensor, nn

from mmsar.registry import MODELS

from ..layers import ASPP, C3, SPPF, C2f, Field
from ..layers.conv_block import FieldName, scale_depth, scale_width


@MODELS.register_module()
class YOLOv8Backbone(BaseModule):
    """Returns features at strides 8, 16 and 32, with ``out_channels`` channels.

    Args:
        in_channels: Of the image, counted in the field's numbers: I and Q are one complex channel.
        deepen_factor, widen_factor, last_stage_channels: The size. The defaults are YOLOv8n.
        field, norm_cfg, act_cfg: See :class:`~mmsar.models.layers.Field`.
        orepa: C_OREPA in place of C2f, in all four stages.
        aspp: ASPP in place of SPPF.
    """

    STEM_KERNEL, REPEATS = 3, (3, 6, 6, 3)

    def __init__(
        self,
        in_channels: int = 1,
        deepen_factor: float = 0.33,
        widen_factor: float = 0.25,
        last_stage_channels: int = 1024,
        field: FieldName = 'real',
        orepa: bool = False,
        aspp: bool = False,
        norm_cfg: dict | None = None,
        act_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.field = make = Field(field, norm_cfg, act_cfg)
        widths = [scale_width(base, widen_factor) for base in (64, 128, 256, 512, last_stage_channels)]
        self.out_channels = widths[2:]
        self.stem = make.block(in_channels, widths[0], self.STEM_KERNEL, stride=2)
        self.stages = nn.ModuleList(
            nn.Sequential(
                make.block(ins, outs, 3, stride=2),
                self._stage(outs, scale_depth(repeats, deepen_factor), orepa),
            )
            for ins, outs, repeats in zip(widths[:-1], widths[1:], self.REPEATS, strict=True)
        )
        self.pyramid_pool = (ASPP if aspp else SPPF)(make, widths[-1])

    def _stage(self, channels: int, repeats: int, orepa: bool) -> nn.Module:
        return C2f(self.field, channels, channels, repeats, shortcut=True, orepa=orepa)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        features = [self.stem(x)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[2], features[3], self.pyramid_pool(features[4])


@MODELS.register_module()
class YOLOv5Backbone(YOLOv8Backbone):
    """The same plan, with C3 blocks, a deeper third stage and a 6 x 6 stem."""

    STEM_KERNEL, REPEATS = 6, (3, 6, 9, 3)

    def _stage(self, channels: int, repeats: int, orepa: bool) -> nn.Module:
        if orepa:
            raise ValueError('OREPA is a variant of C2f, which YOLOv5 does not have.')
        return C3(self.field, channels, channels, repeats, shortcut=True)
