"""YOLOv8's decoupled anchor-free head: real or complex, upright or oriented."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import torch
from mmdet.models.task_modules import MlvlPointGenerator
from mmdet.structures import SampleList
from torch import Tensor, nn
from torch.nn import functional

from mmsar.registry import MODELS, TASK_UTILS

from ..layers import ConvBlock, Field, modulus
from ..layers.conv_block import FieldName
from ..task_modules import OrientedCoder, UprightCoder, batch_ships
from .base import YOLOHead

_CANDIDATE_STEP = 8  # cells are padded to a multiple of this, since a runtime compiles kernels for each new size


@dataclass
class _Cells:
    """The outputs of all levels as one list of A cells."""

    class_logits: Tensor  # B x A x classes
    box_logits: Tensor  # B x A x (4 * reg_max, and the angle if oriented)
    points: Tensor  # A x 2
    strides: Tensor  # A x 1


class _Branch(nn.Module):
    """Two 3 x 3 blocks in the head's field, the modulus if that is complex, then a real 1 x 1."""

    def __init__(self, field: Field, ins: int, hidden: int, bias: Tensor) -> None:
        super().__init__()
        self.is_complex = field.is_complex
        self.blocks = nn.Sequential(field.block(ins, hidden, 3), field.block(hidden, hidden, 3))
        self.predictor = nn.Conv2d(hidden, len(bias), 1)
        self.predictor.bias = nn.Parameter(bias.clone())

    def _predict(self, x: Tensor) -> Tensor:
        return self.predictor(modulus(x) if self.is_complex else x)

    def forward(self, x: Tensor) -> Tensor:
        return self._predict(self.blocks(x))

    def at(self, x: Tensor, patches: Tensor, inside: Tensor, cells: Tensor) -> Tensor:
        """K x outputs: what ``forward`` gives at K cells of one map, computed from :func:`_patches` alone."""
        first, second = cast(Sequence[ConvBlock], self.blocks)
        if self.training or not isinstance(first.norm, nn.BatchNorm2d | nn.SyncBatchNorm | nn.Identity):
            return self(x).flatten(2)[0].T[cells]  # the norm looks at the whole map
        hidden = first.unpadded(patches) * inside[..., 1:4, 1:4]
        return self._predict(second.unpadded(hidden)).flatten(1)


def _patches(x: Tensor, rows: Tensor, columns: Tensor) -> tuple[Tensor, Tensor]:
    """The K x C x 5 x 5 neighbourhoods of K cells of one map, and a K x 1 x 5 x 5 mask of what lies inside the map."""
    height, width = x.shape[2:]
    reach = torch.arange(-2, 3, device=x.device)
    rows, columns = (rows[:, None] + reach)[:, :, None], (columns[:, None] + reach)[:, None]
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    patches = functional.embedding((rows * width + columns) * inside, x.permute(0, 2, 3, 1).flatten(0, 2))
    mask = inside[:, None].to(x.dtype)
    return patches.permute(0, 3, 1, 2) * mask, mask


@MODELS.register_module()
class YOLOv8Head(YOLOHead):
    """Predicts a score for each class, a distribution for each side's distance, and an angle if ``oriented``.

    Args:
        in_channels: Of each level, or one number for all.
        hidden_channels: Of the class and the box branch. YOLOv8's by default, which are a third of its cost.
        reg_max: Bins of a distance, one stride apart.
        first_bin: The distance of the first bin, in strides. YOLOv8's 0 forces a box to hold the centre of the
            cell that predicts it; -1 frees the boxes of ships that are thinner than a cell.
        field, norm_cfg, act_cfg: See :class:`~mmsar.models.layers.Field`.
        loss_cls, loss_bbox, loss_dfl: Any losses with mmdet's interface. YOLOv8's by default.
        train_cfg: May hold an ``assigner``.
    """

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int] | int,
        strides: Sequence[int] = (8, 16, 32),
        oriented: bool = False,
        hidden_channels: int | None = None,
        reg_max: int = 16,
        first_bin: float = 0.0,
        field: FieldName = 'real',
        norm_cfg: dict | None = None,
        act_cfg: dict | None = None,
        loss_cls: dict | None = None,
        loss_bbox: dict | None = None,
        loss_dfl: dict | None = None,
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(test_cfg, init_cfg)
        self.num_classes, self.oriented, self.reg_max = num_classes, oriented, reg_max
        self.field = Field(field, norm_cfg, act_cfg)
        self.coder = OrientedCoder() if oriented else UprightCoder()
        self.grid = MlvlPointGenerator(list(strides))
        self.bins = nn.Parameter(torch.arange(float(reg_max)) + first_bin, requires_grad=False)

        widths = [in_channels] * len(strides) if isinstance(in_channels, int) else in_channels

        def branches(hidden: int, biases: Sequence[Tensor]) -> nn.ModuleList:
            return nn.ModuleList(
                _Branch(self.field, ins, hidden, bias) for ins, bias in zip(widths, biases, strict=True)
            )

        # Scores start as if a 640 px image held five ships. Boxes start about three cells wide, where an even
        # distribution would make them fifteen, far larger than most ships.
        priors = [torch.full((num_classes,), math.log(5 / num_classes / (640 / stride) ** 2)) for stride in strides]
        near = (-0.5 * (self.bins.data - 1).abs()).repeat(4)
        self.classes = branches(hidden_channels or max(widths[0], min(num_classes, 100)), priors)
        self.boxes = branches(hidden_channels or max(16, widths[0] // 4, 4 * reg_max), [near] * len(strides))
        self.angles = branches(max(widths[0] // 4, 1), [torch.zeros(1)] * len(strides)) if oriented else None

        self.loss_cls = MODELS.build(loss_cls or dict(type='mmdet.CrossEntropyLoss', use_sigmoid=True, loss_weight=0.5))
        self.loss_bbox = MODELS.build(
            loss_bbox or dict(type='ProbIoULoss' if oriented else 'CIoULoss', loss_weight=7.5)
        )
        self.loss_dfl = MODELS.build(loss_dfl or dict(type='mmdet.DistributionFocalLoss', loss_weight=1.5))
        self.assigner = TASK_UTILS.build((train_cfg or {}).get('assigner', dict(type='TaskAlignedAssigner')))

    def forward(self, features: Sequence[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """The class logits and the box logits of each level, as maps."""
        classes = [branch(x) for branch, x in zip(self.classes, features, strict=True)]
        boxes = [branch(x) for branch, x in zip(self.boxes, features, strict=True)]
        if self.angles is not None:
            boxes = [
                torch.cat([box, branch(x)], 1) for box, branch, x in zip(boxes, self.angles, features, strict=True)
            ]
        return classes, boxes

    def _cells(self, features: Sequence[Tensor]) -> _Cells:
        class_logits, box_logits = (
            torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in maps], 1).to(self.bins.dtype)
            for maps in self(features)
        )
        sizes = [x.shape[2:] for x in features]
        priors = torch.cat(self.grid.grid_priors(sizes, self.bins.dtype, self.bins.device, with_stride=True))
        return _Cells(class_logits, box_logits, priors[:, :2], priors[:, 2:3])

    def _decode(self, logits: Tensor, points: Tensor, strides: Tensor | int) -> tuple[Tensor, Tensor]:
        """The boxes of P cells, and the logits of their distances as 4P x reg_max."""
        sides = logits[:, : 4 * self.reg_max].reshape(-1, self.reg_max)
        distances = (sides.softmax(1) * self.bins).sum(1).view(-1, 4) * strides
        return self.coder.decode(points, distances, logits[:, 4 * self.reg_max :]), sides

    def loss(self, features: Sequence[Tensor], samples: SampleList) -> dict[str, Tensor]:
        out = self._cells(features)
        boxes, labels, images, weights = batch_ships(samples, self.coder, self.bins.dtype)

        def decode(images: Tensor, cells: Tensor) -> tuple[Tensor, Tensor]:
            return self._decode(out.box_logits[images, cells], out.points[cells], out.strides[cells])

        def predict(ships: Tensor, cells: Tensor) -> tuple[Tensor, Tensor]:
            return decode(images[ships], cells)[0], out.class_logits[images[ships], cells, labels[ships]].sigmoid()

        found = self.assigner.assign(self.coder, out.points, boxes, images, predict)
        boxes, labels, images = boxes[found.ships], labels[found.ships], images[found.ships]
        quality = found.quality * weights[found.ships]
        total = quality.sum().clamp(min=1)

        scores = torch.zeros_like(out.class_logits).index_put_((images, found.cells, labels), quality)
        predicted, sides = decode(images, found.cells)
        in_bins = self.coder.encode(out.points[found.cells], boxes) / out.strides[found.cells] - self.bins[0]
        in_bins = in_bins.flatten().clamp(0, self.reg_max - 1.01)
        return dict(
            loss_cls=self.loss_cls(out.class_logits.flatten(0, 1), scores.flatten(0, 1), avg_factor=total),
            loss_bbox=self.loss_bbox(predicted, boxes, quality, avg_factor=total),
            loss_dfl=self.loss_dfl(sides, in_bins, quality.repeat_interleave(4), avg_factor=4 * total),
        )

    def candidates(self, features: Sequence[Tensor], score_thr: Tensor) -> tuple[Tensor, Tensor]:
        """Boxes are computed only where a score passes. That is exact, as a box depends on 5 x 5 cells."""
        boxes, scores = [], []
        for level, (x, (stride, _)) in enumerate(zip(features, self.grid.strides, strict=True)):
            own = self.classes[level](x).flatten(2)[0].to(self.bins.dtype).sigmoid()  # classes x cells
            passed = (own.amax(0) > score_thr).nonzero()[:, 0]
            count = passed.shape[0]
            cells = torch.cat([passed, passed.new_zeros(_CANDIDATE_STEP - count % _CANDIDATE_STEP)])
            rows, columns = cells // x.shape[3], cells % x.shape[3]
            near = _patches(x, rows, columns)
            logits = [cast(_Branch, each[level]).at(x, *near, cells) for each in (self.boxes, self.angles) if each]
            points = (torch.stack([columns, rows], 1).to(own.dtype) + 0.5) * stride
            boxes.append(self._decode(torch.cat(logits, 1).to(own.dtype), points, stride)[0][:count])
            scores.append(own.index_select(1, cells).T[:count])
        return torch.cat(boxes), torch.cat(scores)
