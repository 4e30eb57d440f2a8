"""YOLOv5's anchor-based head."""

import math
from collections.abc import Sequence

import torch
from mmdet.structures import SampleList
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy, bbox_xyxy_to_cxcywh
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, one_hot

from mmsar.registry import MODELS

from ..layout import split_last
from ..losses import CIoULoss
from ..task_modules import UprightCoder, batch_ships
from .base import YOLOHead

_MAX_RATIO = 4.0  # of a ship's side to its anchor's, either way; also the most that decoding can reach
_BOX_GAIN, _CLASS_GAIN, _OBJECT_GAINS = 0.05, 0.5, (4.0, 1.0, 0.4)


@MODELS.register_module()
class YOLOv5Head(YOLOHead):
    """One 1 x 1 a level predicts, for each anchor, a box, an objectness and the classes.

    Args:
        anchors: For each of three levels, the (width, height) of each anchor in pixels.
    """

    anchors: Tensor

    def __init__(
        self,
        num_classes: int,
        in_channels: Sequence[int],
        anchors: Sequence[Sequence[tuple[float, float]]],
        strides: Sequence[int] = (8, 16, 32),
        train_cfg: dict | None = None,
        test_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(test_cfg, init_cfg)
        self.num_classes, self.strides = num_classes, strides
        self.register_buffer('anchors', torch.tensor(anchors, dtype=torch.float32))
        self.coder, self.ciou = UprightCoder(), CIoULoss()
        self.predictors = nn.ModuleList()
        for channels, stride in zip(in_channels, strides, strict=True):
            predictor = nn.Conv2d(channels, len(anchors[0]) * (5 + num_classes), 1)
            prior = [0, 0, 0, 0, math.log(8 / (640 / stride) ** 2)] + [-math.log(num_classes)] * num_classes
            predictor.bias = nn.Parameter(torch.tensor(prior).repeat(len(anchors[0])))
            self.predictors.append(predictor)

    def forward(self, features: Sequence[Tensor]) -> list[Tensor]:
        """For each level, B x H x W x anchors x (4 + 1 + classes) logits."""
        maps = (predictor(x) for predictor, x in zip(self.predictors, features, strict=True))
        return [split_last(each.permute(0, 2, 3, 1), -1, 5 + self.num_classes).to(self.anchors.dtype) for each in maps]

    def _decode(self, logits: Tensor, cells: Tensor, anchors: Tensor, stride: int) -> Tensor:
        centres = (cells + 2 * logits[..., :2].sigmoid() - 0.5) * stride
        return bbox_cxcywh_to_xyxy(torch.cat([centres, (2 * logits[..., 2:4].sigmoid()) ** 2 * anchors], -1))

    def _assign(self, boxes: Tensor, level: int, shape: torch.Size) -> tuple[Tensor, Tensor, Tensor]:
        """Every anchor of a like size, in the cell of a ship's centre and its two nearest neighbours."""
        centres, sides = bbox_xyxy_to_cxcywh(boxes).chunk(2, 1)
        ratios = sides[:, None] / self.anchors[level]
        ships, anchors = (torch.maximum(ratios, 1 / ratios).amax(2) < _MAX_RATIO).nonzero(as_tuple=True)
        centres = centres[ships] / self.strides[level]
        towards = torch.where(centres % 1 < 0.5, -1, 1)
        cells = (centres.floor().long() + towards * towards.new_tensor([[0, 0], [1, 0], [0, 1]])[:, None]).flatten(0, 1)
        inside = ((cells >= 0) & (cells < cells.new_tensor([shape[2], shape[1]]))).all(1)
        return ships.repeat(3)[inside], anchors.repeat(3)[inside], cells[inside]

    def loss(self, features: Sequence[Tensor], samples: SampleList) -> dict[str, Tensor]:
        boxes, labels, images, _ = batch_ships(samples, self.coder, self.anchors.dtype)
        loss_bbox = loss_obj = loss_cls = boxes.new_zeros(())
        for level, logits in enumerate(self(features)):
            ships, anchors, cells = self._assign(boxes, level, logits.shape)
            where = images[ships], cells[:, 1], cells[:, 0], anchors
            objectness = torch.zeros_like(logits[..., 4])
            if len(ships):
                chosen = logits[where]
                miss = self.ciou.per_box(
                    self._decode(chosen, cells, self.anchors[level, anchors], self.strides[level]), boxes[ships]
                )
                objectness[where] = (1 - miss.detach()).clamp(min=0)
                loss_bbox = loss_bbox + _BOX_GAIN * miss.mean()
                if self.num_classes > 1:
                    wanted = one_hot(labels[ships], self.num_classes).to(chosen)
                    loss_cls = loss_cls + _CLASS_GAIN * binary_cross_entropy_with_logits(chosen[:, 5:], wanted)
            loss_obj = loss_obj + _OBJECT_GAINS[level] * binary_cross_entropy_with_logits(logits[..., 4], objectness)
        return dict(loss_bbox=loss_bbox, loss_obj=loss_obj, loss_cls=loss_cls)

    def candidates(self, features: Sequence[Tensor], score_thr: Tensor) -> tuple[Tensor, Tensor]:
        boxes, scores = [], []
        for logits, anchors, stride in zip(self(features), self.anchors.unbind(), self.strides, strict=True):
            columns, rows = (torch.arange(side, device=logits.device) for side in (logits.shape[2], logits.shape[1]))
            cells = torch.stack(torch.meshgrid(columns, rows, indexing='xy'), -1)[:, :, None]
            boxes.append(self._decode(logits, cells, anchors, stride).flatten(0, 3))
            classes = logits[..., 5:].sigmoid() if self.num_classes > 1 else 1
            scores.append((logits[..., 4:5].sigmoid() * classes).flatten(0, 3))
        passed = (torch.cat(scores).amax(1) > score_thr).nonzero()[:, 0]
        return torch.cat(boxes)[passed], torch.cat(scores)[passed]
