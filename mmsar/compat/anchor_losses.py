"""Computes the losses of RetinaNet's head and of the RPN for all levels at once, where upstream goes level by level."""

import functools
from typing import Any

import torch
from mmdet.models import AnchorHead, CrossEntropyLoss, FocalLoss, L1Loss, SmoothL1Loss, SSDHead
from mmengine.structures import InstanceData
from mmrotate.models import RotatedRetinaHead
from torch import Tensor

_upstream_loss = AnchorHead.loss_by_feat
_upstream_ssd_loss = SSDHead.loss_by_feat


def _sums_over_anchors(head: AnchorHead) -> bool:
    """Whether a head's losses add up a term for each anchor, which needs neither the anchor nor its level."""
    return (
        type(head).loss_by_feat_single in (AnchorHead.loss_by_feat_single, RotatedRetinaHead.loss_by_feat_single)
        and getattr(head, 'loss_bbox_type', 'normal') == 'normal'
        and not head.reg_decoded_bbox
        and type(head.loss_cls) in (FocalLoss, CrossEntropyLoss)
        and type(head.loss_bbox) in (L1Loss, SmoothL1Loss)
        and head.loss_cls.reduction == head.loss_bbox.reduction == 'mean'
    )


def _align_gradients(levels: list[Tensor]) -> None:
    """Keep cuDNN from gradients that start at an odd address, as one image's parts of a concatenation do."""
    for level in levels:
        if level.requires_grad and len(level) == 1:  # the parts of several images are copied in any case
            level.register_hook(lambda gradient: gradient.clone() if gradient.data_ptr() % 16 else gradient)


@functools.wraps(_upstream_ssd_loss)
def _ssd_loss(self: SSDHead, cls_scores: list[Tensor], bbox_preds: list[Tensor], *args: Any, **kwargs: Any) -> dict:
    _align_gradients([*cls_scores, *bbox_preds])
    return _upstream_ssd_loss(self, cls_scores, bbox_preds, *args, **kwargs)


def _as_one_level(levels: list[Tensor]) -> Tensor:
    """Join B x C x H x W maps to B x C x cells x 1."""
    return torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in levels], 1).mT[..., None]


@functools.wraps(_upstream_loss)
def _loss_by_feat(
    self: AnchorHead,
    cls_scores: list[Tensor],
    bbox_preds: list[Tensor],
    batch_gt_instances: list[InstanceData],
    batch_img_metas: list[dict],
    batch_gt_instances_ignore: list[InstanceData] | None = None,
) -> dict[str, list[Tensor]]:
    labels = batch_gt_instances, batch_img_metas, batch_gt_instances_ignore
    if not _sums_over_anchors(self):
        return _upstream_loss(self, cls_scores, bbox_preds, *labels)
    _align_gradients([*cls_scores, *bbox_preds])
    shapes = [level.shape[-2:] for level in cls_scores]
    anchors, flags = self.get_anchors(shapes, batch_img_metas, device=cls_scores[0].device)
    *targets, avg_factor = self.get_targets(anchors, flags, *labels)
    loss_cls, loss_bbox = self.loss_by_feat_single(
        _as_one_level(cls_scores),
        _as_one_level(bbox_preds),
        None,
        *(torch.cat(levels, 1) for levels in targets),
        avg_factor=avg_factor,
    )
    return dict(loss_cls=[loss_cls], loss_bbox=[loss_bbox])


def join_anchor_losses() -> None:
    """Patch ``loss_by_feat``. Each loss becomes a list of one sum. SSD's, which joins its levels itself, stays."""
    AnchorHead.loss_by_feat = _loss_by_feat
    SSDHead.loss_by_feat = _ssd_loss
