"""Samples the regions of a two-stage model for a whole batch, with one wait for the device."""

import torch
from mmdet.models.task_modules import MaxIoUAssigner, RandomSampler, SamplingResult
from mmdet.structures.bbox import BaseBoxes, cat_boxes
from mmengine.structures import InstanceData
from torch import Tensor

from .box_loops import MOST_PAIRS, Boxes, draw_samples, match_by_overlap, overlaps_by_image


class _SampledRegions(SamplingResult):
    """One image's ``SamplingResult``, from parts that have been gathered for the whole batch."""

    def __init__(self, num_gts: int, **fields: Boxes) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self.num_gts, self.avg_factor_with_neg = num_gts, True
        self.num_pos, self.num_neg = max(len(self.pos_inds), 1), max(len(self.neg_inds), 1)
        self.avg_factor = self.num_pos + self.num_neg


def _matches_on_host(
    assigner: MaxIoUAssigner, gt_boxes: Boxes, gt_counts: list[int], boxes: Boxes, counts: list[int]
) -> list[Tensor]:
    """Find for each image's proposals their label's number from 1, or 0 for the background, or -1 to ignore them."""
    tables = overlaps_by_image(assigner, gt_boxes, gt_counts, boxes, counts)
    overlaps = tables[0].new_full((len(tables), max(gt_counts), max(counts)), -1)
    for padded, table in zip(overlaps, tables, strict=True):
        padded[: table.shape[0], : table.shape[1]] = table
    matches = match_by_overlap(assigner, overlaps)[0].cpu()
    return [
        own[:count] if gt_count else own[:count].zero_()
        for own, gt_count, count in zip(matches, gt_counts, counts, strict=True)
    ]


def sample_regions(
    assigner: MaxIoUAssigner, sampler: RandomSampler, proposals: list[InstanceData], labels: list[InstanceData]
) -> list[SamplingResult]:
    """Assign and sample as upstream does image by image, with the same random numbers.

    Args:
        assigner: One that assigns by overlap alone.
        sampler: Holds the numbers to draw.
        proposals: The ``bboxes`` of each image.
        labels: The ``bboxes`` and ``labels`` of each image.

    Returns:
        The regions of each image.
    """
    gt_counts, counts = [len(own) for own in labels], [len(own) for own in proposals]
    is_usual = sampler.add_gt_as_proposals and assigner.min_pos_iou >= 0
    if not (0 < sum(gt_counts) * sum(counts) <= MOST_PAIRS and all(counts) and is_usual):
        candidates = [InstanceData(priors=own.bboxes) for own in proposals]
        return [sampler.sample(assigner.assign(own, gt), own, gt) for own, gt in zip(candidates, labels, strict=True)]
    gt_boxes, boxes = cat_boxes([own.bboxes for own in labels]), cat_boxes([own.bboxes for own in proposals])
    all_matches = _matches_on_host(assigner, gt_boxes, gt_counts, boxes, counts)

    # A drawn region is a column: its place in its image, its row among the batch's labels and then its proposals, and
    # the number of its label in its image and in the batch.
    positives, negatives = [], []
    first_label, first_row = 0, len(gt_boxes)
    for matches, gt_count in zip(all_matches, gt_counts, strict=True):
        added = torch.arange(gt_count)  # the labels are candidates too
        rows = torch.cat([first_label + added, first_row + torch.arange(len(matches))])
        numbers = torch.cat([added, matches - 1])
        columns = torch.stack([torch.arange(len(rows)), rows, numbers, first_label + numbers])
        positive, negative = draw_samples(sampler, numbers + 1)
        positives.append(columns[:, positive.sort().values])
        negatives.append(columns[:, negative.sort().values])
        first_label, first_row = first_label + gt_count, first_row + len(matches)

    def on_device(drawn: list[Tensor]) -> tuple[Tensor, list[int]]:
        return torch.cat(drawn, 1).to(boxes.device, non_blocking=True), [own.shape[1] for own in drawn]

    (pos_inds, pos_rows, own_label, label), pos_counts = on_device(positives)
    (neg_inds, neg_rows, _, _), neg_counts = on_device(negatives)
    should_convert = isinstance(gt_boxes, BaseBoxes) and isinstance(boxes, BaseBoxes)
    priors = cat_boxes([gt_boxes.convert_to(type(boxes)) if should_convert else gt_boxes, boxes])
    fields = dict(
        pos_inds=pos_inds.split(pos_counts),
        pos_priors=priors[pos_rows].split(pos_counts),
        pos_is_gt=(pos_rows < len(gt_boxes)).byte().split(pos_counts),
        pos_assigned_gt_inds=own_label.split(pos_counts),
        pos_gt_labels=torch.cat([own.labels for own in labels])[label].split(pos_counts),
        pos_gt_bboxes=gt_boxes[label].split(pos_counts),
        neg_inds=neg_inds.split(neg_counts),
        neg_priors=priors[neg_rows].split(neg_counts),
    )
    return [
        _SampledRegions(gt_count, **{name: parts[image] for name, parts in fields.items()})
        for image, gt_count in enumerate(gt_counts)
    ]
