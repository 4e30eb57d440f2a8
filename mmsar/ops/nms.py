"""Greedy non-maximum suppression. Both functions return the indices kept, best score first."""

import numpy as np
import torch
import torchvision.ops
from torch import Tensor

from .rotated_iou import box_iou_rotated

_BLOCK = 128


def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int = 0) -> Tensor:
    """Suppresses N x 4 upright boxes. With ``offset=1`` the second corner is the last pixel inside."""
    grown = boxes.float() + boxes.new_tensor([0, 0, offset, offset])
    return torchvision.ops.nms(grown, scores.float(), iou_threshold)


@torch.no_grad()
def nms_rotated(boxes: Tensor, scores: Tensor, iou_threshold: float, labels: Tensor | None = None) -> Tensor:
    """Suppresses N x 5 rotated boxes by exact IoU. Boxes with different ``labels`` spare each other."""

    def clashes(first: Tensor, second: Tensor) -> Tensor:
        found = box_iou_rotated(boxes[first], boxes[second]) > iou_threshold
        return found if labels is None else found & (labels[first, None] == labels[second])

    # Block by block, so that a box which is already suppressed is never compared with another.
    waiting = scores.argsort(descending=True, stable=True)
    kept = [waiting[:0]]
    while len(waiting):
        block, waiting = waiting[:_BLOCK], waiting[_BLOCK:]
        alive = np.ones(len(block), bool)
        for index, row in enumerate(clashes(block, block).triu(1).cpu().numpy()):
            if alive[index]:
                alive &= ~row
        kept.append(block[torch.from_numpy(alive)])
        waiting = waiting[~clashes(kept[-1], waiting).any(0)]
    return torch.cat(kept)
