"""Computes the targets of RetinaNet's head and of the RPN for a whole batch, where upstream goes image by image."""

import functools

import torch
from mmdet.models import AnchorHead, RetinaHead, RPNHead
from mmdet.models.task_modules import PseudoSampler, RandomSampler
from mmdet.structures.bbox import cat_boxes, get_box_tensor
from mmengine.structures import InstanceData
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .box_loops import MOST_PAIRS, Boxes, assigns_by_overlap_alone, draw_samples, match_by_overlap, overlaps_by_image


def _has_usual_rules(head: AnchorHead) -> bool:
    """Whether a head's targets follow the rules that :func:`_batch_targets` knows."""
    return (
        type(head)._get_targets_single is AnchorHead._get_targets_single
        and type(head.sampler) in (PseudoSampler, RandomSampler)
        and not getattr(head.sampler, 'add_gt_as_proposals', False)
        and head.train_cfg['allowed_border'] < 0
        and assigns_by_overlap_alone(head.assigner)
        and head.assigner.min_pos_iou >= 0
    )


def _share_anchors(anchor_list: list[list[Boxes]]) -> bool:
    """Whether all images have the same anchors. A refining head's are the boxes of the stage before it."""
    return all(levels is anchor_list[0] for levels in anchor_list)


def _sample(sampler: RandomSampler, matches: Tensor) -> tuple[Tensor, int]:
    """Draw from B x A matches as upstream does. Returns them with the others ignored, and the losses' divisor."""
    drawn, avg_factor = torch.zeros_like(matches, dtype=torch.bool), 0
    for own_matches, own_drawn in zip(matches, drawn, strict=True):
        positives, negatives = draw_samples(sampler, own_matches)
        own_drawn.index_fill_(0, torch.cat([positives, negatives]), True)
        avg_factor += max(len(positives), 1) + max(len(negatives), 1)
    return matches.masked_fill(~drawn, -1), avg_factor


def _batch_targets(
    head: AnchorHead, anchor_list: list[list[Boxes]], valid: Tensor, batch_gt_instances: list[InstanceData]
) -> tuple[Tensor, Tensor, Tensor, Tensor, int]:
    """Compute the classes, their weights, the boxes and their weights of B x A anchors, and the losses' divisor."""
    images, per_image = valid.shape
    counts = [len(instances.labels) for instances in batch_gt_instances]
    gt_boxes = cat_boxes([instances.bboxes for instances in batch_gt_instances])
    gt_classes = torch.cat([instances.labels for instances in batch_gt_instances])
    anchors = cat_boxes([level for levels in anchor_list for level in levels])

    if _share_anchors(anchor_list):
        tables = list(head.assigner.iou_calculator(gt_boxes, anchors[:per_image]).split(counts))
    else:
        tables = overlaps_by_image(head.assigner, gt_boxes, counts, anchors, [per_image] * images)
    overlaps = pad_sequence(tables, batch_first=True, padding_value=-1).masked_fill_(~valid[:, None], -1)
    matches, _ = match_by_overlap(head.assigner, overlaps)
    for own_matches, count in zip(matches, counts, strict=True):
        if count == 0:
            own_matches.zero_()
    matches.masked_fill_(~valid, -1)
    if isinstance(head.sampler, RandomSampler):
        matches, avg_factor = _sample(head.sampler, matches)
    else:
        avg_factor = int((matches > 0).sum(1).clamp(min=1).sum())

    is_positive = matches > 0
    image, anchor = is_positive.nonzero(as_tuple=True)
    first_labels = torch.tensor([0, *counts[:-1]]).cumsum(0).to(valid.device, non_blocking=True)
    label = first_labels[image] + matches[image, anchor] - 1
    classes = torch.full_like(matches, head.num_classes)
    classes[image, anchor] = gt_classes[label]
    pos_weight = head.train_cfg['pos_weight']
    class_weights = (matches == 0).float().masked_fill_(is_positive, pos_weight if pos_weight > 0 else 1)

    box_size = gt_boxes.size(-1) if head.reg_decoded_bbox else head.bbox_coder.encode_size
    boxes = anchors.new_zeros(images, per_image, box_size)
    if head.reg_decoded_bbox:
        boxes[image, anchor] = get_box_tensor(gt_boxes[label])
    elif len(label):
        boxes[image, anchor] = head.bbox_coder.encode(anchors[image * per_image + anchor], gt_boxes[label])
    box_weights = is_positive[..., None].to(boxes.dtype).expand_as(boxes)
    return classes, class_weights, boxes, box_weights, avg_factor


@functools.wraps(AnchorHead.get_targets)
def _get_targets(
    self: AnchorHead,
    anchor_list: list[list[Boxes]],
    valid_flag_list: list[list[Tensor]],
    batch_gt_instances: list[InstanceData],
    batch_img_metas: list[dict],
    batch_gt_instances_ignore: list[InstanceData] | None = None,
    unmap_outputs: bool = True,
    return_sampling_results: bool = False,
) -> tuple:
    level_sizes = [len(level) for level in anchor_list[0]]
    pairs = len(anchor_list) * max(len(instances.labels) for instances in batch_gt_instances) * sum(level_sizes)
    if not _share_anchors(anchor_list):
        pairs *= len(anchor_list)
    if return_sampling_results or not unmap_outputs or not 0 < pairs <= MOST_PAIRS or not _has_usual_rules(self):
        return AnchorHead.get_targets(
            self,
            anchor_list,
            valid_flag_list,
            batch_gt_instances,
            batch_img_metas,
            batch_gt_instances_ignore,
            unmap_outputs,
            return_sampling_results,
        )
    valid = torch.cat([level for levels in valid_flag_list for level in levels]).view(len(anchor_list), -1)
    *targets, avg_factor = _batch_targets(self, anchor_list, valid, batch_gt_instances)
    return *(list(target.split(level_sizes, dim=1)) for target in targets), avg_factor


def batch_anchor_targets() -> None:
    """Patch ``get_targets``. A head with rules of its own keeps upstream's."""
    RetinaHead.get_targets = RPNHead.get_targets = _get_targets
