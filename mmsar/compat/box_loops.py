"""Replaces the loops over single boxes in MMEngine, MMDetection and MMRotate. On a GPU, each turn of one waits."""

import functools
import importlib
from typing import Any

import torch
from mmdet.models.task_modules import AssignResult, BboxOverlaps2D, MaxIoUAssigner, RandomSampler
from mmdet.structures.bbox import BaseBoxes
from mmengine.structures import InstanceData
from mmrotate.models.task_modules.assigners import MaxConvexIoUAssigner, RBbox2HBboxOverlaps2D, RBboxOverlaps2D
from torch import Tensor

type Boxes = Tensor | BaseBoxes

MOST_PAIRS = 2**25  # of a label and an anchor, in one table. A more crowded batch goes image by image, to save memory

_upstream_getitem = InstanceData.__getitem__


@functools.wraps(_upstream_getitem)
def _index_instances(self: InstanceData, item: Any) -> Any:
    # MMEngine takes a box class for a list: it slices out each chosen box, and concatenates them.
    box_classes = {name: type(value) for name, value in self.items() if isinstance(value, BaseBoxes)}
    if not box_classes or isinstance(item, str | int | slice):
        return _upstream_getitem(self, item)
    plain = type(self)(metainfo=self.metainfo)
    for name, value in self.items():
        plain[name] = value.tensor if name in box_classes else value
    chosen = _upstream_getitem(plain, item)
    for name, box_class in box_classes.items():
        chosen[name] = box_class(chosen[name], clone=False)
    return chosen


def rectangles_to_rotated(corners: Tensor) -> Tensor:
    """Do what MMRotate's ``qbox2rbox`` does with one call of OpenCV a box, for corners that form rectangles.

    Args:
        corners: ... x 8, in their order around each rectangle.

    Returns:
        ... x 5 rotated boxes, whose width is the longer side.
    """
    first, second, third, _ = corners.unflatten(-1, (4, 2)).unbind(-2)
    sides = torch.stack([second - first, third - second], -2)
    lengths, order = sides.norm(dim=-1).sort(descending=True)
    angles = torch.atan2(sides[..., 1], sides[..., 0]).gather(-1, order[..., :1])  # the shorter side may be 0
    return torch.cat([(first + third) / 2, lengths, angles], -1)


def assigns_by_overlap_alone(assigner: Any) -> bool:
    """Tell whether an assigner needs nothing but the table of its labels' overlaps.

    Args:
        assigner: Of any class.

    Returns:
        False for one that ignores regions, moves to the CPU, or is of a class that we do not know.
    """
    return (
        type(assigner) is MaxIoUAssigner
        and type(assigner.iou_calculator) in (BboxOverlaps2D, RBboxOverlaps2D, RBbox2HBboxOverlaps2D)
        and assigner.ignore_iof_thr <= 0
        and assigner.gpu_assign_thr <= 0
        and assigner.perm_repeat_gt_cfg is None
    )


def overlaps_by_image(
    assigner: MaxIoUAssigner, gt_boxes: Boxes, gt_counts: list[int], boxes: Boxes, counts: list[int]
) -> list[Tensor]:
    """Measure a batch's labels against its boxes in one call. The pairs across images cost less than more calls.

    Args:
        assigner: Holds the measure.
        gt_boxes: The labels, image after image.
        gt_counts: How many labels each image has.
        boxes: The anchors or proposals, image after image.
        counts: How many of those each image has.

    Returns:
        For each image, its labels x its boxes.
    """
    rows = assigner.iou_calculator(gt_boxes, boxes).split(gt_counts)
    return [own.split(counts, dim=1)[image] for image, own in enumerate(rows)]


def match_by_overlap(assigner: MaxIoUAssigner | MaxConvexIoUAssigner, overlaps: Tensor) -> tuple[Tensor, Tensor]:
    """Apply the rules of MMDetection's ``MaxIoUAssigner`` to all labels at once.

    Args:
        assigner: Holds the thresholds.
        overlaps: ... x G x A, of G labels with A anchors. Neither is 0. Where it is -1, the pair does not count.

    Returns:
        For each of the ... x A anchors, its label's number from 1, or 0 for the background, or -1 if it is ignored;
        and its largest overlap.
    """
    largest, nearest = overlaps.max(-2)
    matches = torch.full_like(nearest, -1)
    if isinstance(assigner.neg_iou_thr, float | tuple):
        low, high = assigner.neg_iou_thr if isinstance(assigner.neg_iou_thr, tuple) else (0, assigner.neg_iou_thr)
        matches.masked_fill_((largest >= low) & (largest < high), 0)
    matches = torch.where(largest >= assigner.pos_iou_thr, nearest + 1, matches)
    if not getattr(assigner, 'match_low_quality', True):
        return matches, largest

    # Each label also claims the anchors that fit it best. Of several that claim one anchor, the last gets it.
    best, best_anchor = overlaps.max(-1, keepdim=True)
    if assigner.gt_max_assign_all:
        claims = overlaps == best
    else:
        claims = torch.arange(overlaps.shape[-1], device=overlaps.device) == best_anchor
    numbers = torch.arange(1, overlaps.shape[-2] + 1, dtype=torch.int32, device=overlaps.device)[:, None]
    claimant = (claims * (numbers * (best >= assigner.min_pos_iou))).amax(-2)
    return torch.where(claimant > 0, claimant, matches), largest


def draw_samples(sampler: RandomSampler, matches: Tensor) -> tuple[Tensor, Tensor]:
    """Draw from one image's anchors or proposals, as the sampler's ``sample`` does.

    Args:
        sampler: Holds the numbers to draw.
        matches: For each candidate, as :func:`match_by_overlap` gives them.

    Returns:
        The indices of the positives and of the negatives, in no order.
    """
    assigned = AssignResult(num_gts=0, gt_inds=matches, max_overlaps=None, labels=None)
    positives = sampler._sample_pos(assigned, int(sampler.num * sampler.pos_fraction)).flatten()
    wanted = sampler.num - len(positives)
    if sampler.neg_pos_ub >= 0:
        wanted = min(wanted, int(sampler.neg_pos_ub * max(1, len(positives))))
    return positives, sampler._sample_neg(assigned, wanted).flatten()


def _assign_all_labels_at_once(assigner_class: type[MaxIoUAssigner | MaxConvexIoUAssigner]) -> None:
    upstream = assigner_class.assign_wrt_overlaps

    @functools.wraps(upstream)
    def assign_wrt_overlaps(self: Any, overlaps: Tensor, gt_labels: Tensor | None) -> AssignResult:
        if overlaps.numel() == 0 or gt_labels is None:
            return upstream(self, overlaps, gt_labels)
        matches, largest = match_by_overlap(self, overlaps)
        labels = torch.where(matches > 0, gt_labels[(matches - 1).clamp(min=0)].long(), -1)
        return AssignResult(num_gts=len(overlaps), gt_inds=matches, max_overlaps=largest, labels=labels)

    assigner_class.assign_wrt_overlaps = assign_wrt_overlaps


def replace_box_loops() -> None:
    """Patch the indexing of instances, the assigners by IoU, and the decoding of Oriented R-CNN's proposals."""
    InstanceData.__getitem__ = _index_instances  # type: ignore[method-assign]
    _assign_all_labels_at_once(MaxIoUAssigner)
    _assign_all_labels_at_once(MaxConvexIoUAssigner)
    coder = importlib.import_module('mmrotate.models.task_modules.coders.delta_midpointoffset_rbbox_coder')
    vars(coder)['qbox2rbox'] = rectangles_to_rotated
