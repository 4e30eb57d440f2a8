"""All that differs between upright and oriented boxes in an anchor-free head.

A cell describes a box by its distances to the left, top, right and bottom sides, in the box's own axes.
"""

import math

import torch
from mmdet.structures.bbox import bbox_overlaps
from torch import Tensor

from ..losses import probiou


class UprightCoder:
    box_size, box_type = 4, 'hbox'

    def canonical(self, boxes: Tensor) -> Tensor:
        """The one way of writing each box that the head is taught."""
        return boxes

    def encode(self, points: Tensor, boxes: Tensor) -> Tensor:
        """Distances from points to the sides of boxes, negative outside. The two are broadcast."""
        return torch.cat([points - boxes[..., :2], boxes[..., 2:] - points], -1)

    def decode(self, points: Tensor, distances: Tensor, angle_logits: Tensor) -> Tensor:
        first = points - distances[:, :2]
        return torch.cat([first, torch.maximum(points + distances[:, 2:], first)], 1)

    def circles(self, boxes: Tensor) -> tuple[Tensor, Tensor]:
        """The centre and the radius of the circle around each box."""
        return (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]).norm(dim=1) / 2

    def overlap(self, a: Tensor, b: Tensor) -> Tensor:
        """How well N pairs of boxes agree, from 0 to 1."""
        return bbox_overlaps(a, b, is_aligned=True)


class OrientedCoder(UprightCoder):
    """The angle is (sigmoid - 1/4) * pi, and belongs to the long side."""

    box_size, box_type = 5, 'rbox'

    def canonical(self, boxes: Tensor) -> Tensor:
        angles = boxes[:, 4:] + math.pi / 2 * (boxes[:, 2:3] < boxes[:, 3:4])
        sides = boxes[:, 2:4].sort(1, descending=True).values
        return torch.cat([boxes[:, :2], sides, (angles + math.pi / 4) % math.pi - math.pi / 4], 1)

    def encode(self, points: Tensor, boxes: Tensor) -> Tensor:
        local, half = _turn(points - boxes[..., :2], -boxes[..., 4]), boxes[..., 2:4] / 2
        return torch.cat([half + local, half - local], -1)

    def decode(self, points: Tensor, distances: Tensor, angle_logits: Tensor) -> Tensor:
        angles = (angle_logits.sigmoid() - 0.25) * math.pi
        before, after = distances.chunk(2, 1)
        return torch.cat([points + _turn((after - before) / 2, angles[:, 0]), (before + after).clamp(min=0), angles], 1)

    def circles(self, boxes: Tensor) -> tuple[Tensor, Tensor]:
        return boxes[:, :2], boxes[:, 2:4].norm(dim=1) / 2

    def overlap(self, a: Tensor, b: Tensor) -> Tensor:
        return probiou(a, b)


def _turn(vectors: Tensor, angles: Tensor) -> Tensor:
    x, y = vectors.unbind(-1)
    cos, sin = angles.cos(), angles.sin()
    return torch.stack([x * cos - y * sin, x * sin + y * cos], -1)
