"""Decodes the boxes that a first stage hands on for a whole batch, where upstream goes image by image."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from mmdet.models import AnchorHead, RetinaHead, RPNHead
from mmdet.models.task_modules import AnchorGenerator
from mmdet.structures.bbox import cat_boxes, get_box_tensor, stack_boxes
from mmengine import ConfigDict
from mmengine.structures import InstanceData
from mmrotate.models import AlignConv, R3Head, R3RefineHead, S2AHead, S2ARefineHead
from mmrotate.structures import RotatedBoxes
from torch import Tensor

from .box_loops import Boxes

_upstream_valid_flags = AnchorGenerator.valid_flags


def _remembered(owner: object, name: str, question: tuple, answer: Callable[[], list]) -> list:
    """Keep the last answer in an attribute, since in training nearly every image and step asks the same."""
    question = (*question, torch.is_inference_mode_enabled())
    last_question, last_answer = getattr(owner, name, (None, []))
    if question != last_question:
        last_answer = answer()
        setattr(owner, name, (question, last_answer))
    return list(last_answer)


@functools.wraps(_upstream_valid_flags)
def _valid_flags(self: AnchorGenerator, featmap_sizes: list, pad_shape: tuple, device: Any = 'cuda') -> list[Tensor]:
    question = (tuple(map(tuple, featmap_sizes)), tuple(pad_shape), device)
    return _remembered(self, '_flags', question, lambda: _upstream_valid_flags(self, featmap_sizes, pad_shape, device))


def _grid_anchors(head: AnchorHead, featmap_sizes: list, device: Any) -> list[Boxes]:
    generator, question = head.prior_generator, (tuple(map(tuple, featmap_sizes)), device)
    return _remembered(generator, '_anchors', question, lambda: generator.grid_priors(featmap_sizes, device=device))


@functools.wraps(AnchorHead.get_anchors)
def _get_anchors(
    self: AnchorHead, featmap_sizes: list, batch_img_metas: list[dict], device: Any = 'cuda'
) -> tuple[list[list[Boxes]], list[list[Tensor]]]:
    flags = [self.prior_generator.valid_flags(featmap_sizes, meta['pad_shape'], device) for meta in batch_img_metas]
    return [_grid_anchors(self, featmap_sizes, device)] * len(batch_img_metas), flags


def _get_refined_anchors(
    self: R3RefineHead | S2ARefineHead, featmap_sizes: list, batch_img_metas: list[dict], device: Any = 'cuda'
) -> tuple[list[list[Boxes]], list[list[Tensor]]]:
    """Take the boxes of the stage before as anchors. Upstream copies those of each image and level."""
    flags = [self.prior_generator.valid_flags(featmap_sizes, meta['pad_shape'], device) for meta in batch_img_metas]
    return [[RotatedBoxes(level.detach(), clone=False) for level in own] for own in self.bboxes_as_anchors], flags


def _by_anchor(level: Tensor, values: int) -> Tensor:
    """Reshape B x (anchors * values) x H x W to B x (H * W * anchors) x values."""
    return level.detach().permute(0, 2, 3, 1).reshape(len(level), -1, values)


@functools.wraps(RPNHead.predict_by_feat)
def _propose(
    self: RPNHead,
    cls_scores: list[Tensor],
    bbox_preds: list[Tensor],
    score_factors: list[Tensor] | None = None,
    batch_img_metas: Any = None,
    cfg: ConfigDict | None = None,
    rescale: bool = False,
    with_nms: bool = True,
) -> list[InstanceData]:
    image_shapes = {tuple(meta['img_shape']) for meta in batch_img_metas}
    is_usual = type(self)._predict_by_feat_single is RPNHead._predict_by_feat_single and self.cls_out_channels == 1
    if not is_usual or len(image_shapes) != 1:  # a coder clips its boxes to one shape
        return AnchorHead.predict_by_feat(
            self, cls_scores, bbox_preds, score_factors, batch_img_metas, cfg, rescale, with_nms
        )
    cfg = self.test_cfg if cfg is None else cfg
    images, device, limit = len(batch_img_metas), cls_scores[0].device, cfg.get('nms_pre', -1)
    grid = _grid_anchors(self, [level.shape[-2:] for level in cls_scores], device)

    scores, deltas, anchors, levels = [], [], [], []
    for level, (logits, offsets, own_anchors) in enumerate(zip(cls_scores, bbox_preds, grid, strict=True)):
        own_scores = _by_anchor(logits, 1)[..., 0].sigmoid()
        own_deltas = _by_anchor(offsets, self.bbox_coder.encode_size)
        if 0 < limit < own_scores.shape[1]:
            own_scores, best = (ranked[:, :limit] for ranked in own_scores.sort(descending=True))
            own_deltas = own_deltas.take_along_dim(best[..., None], 1)
            anchors.append(own_anchors[best])
        else:
            anchors.append(stack_boxes([own_anchors] * images))
        scores.append(own_scores)
        deltas.append(own_deltas)
        levels.append(torch.full(own_scores.shape[1:], level, device=device))

    flat_anchors, flat_deltas = cat_boxes(anchors, 1).flatten(0, 1), torch.cat(deltas, 1).flatten(0, 1)
    boxes = self.bbox_coder.decode(flat_anchors, flat_deltas, max_shape=image_shapes.pop())
    level_ids, proposals = torch.cat(levels), []
    for own_boxes, own_scores, meta in zip(boxes.chunk(images), torch.cat(scores, 1), batch_img_metas, strict=True):
        candidates = InstanceData(bboxes=own_boxes, scores=own_scores, level_ids=level_ids)
        proposals.append(self._bbox_post_process(candidates, cfg, rescale=rescale, img_meta=meta))
    return proposals


def _filter_bboxes(self: R3Head | S2AHead, cls_scores: list[Tensor], bbox_preds: list[Tensor]) -> list[list[Boxes]]:
    """Decode the box of each cell's best anchor.

    Args:
        cls_scores: B x (anchors * classes) x H x W for each level.
        bbox_preds: B x (anchors * 5) x H x W for each level.

    Returns:
        For each image and level, (H * W) x 5 boxes.
    """
    images, shapes = len(cls_scores[0]), [level.shape[-2:] for level in cls_scores]

    def by_cell(levels: list[Tensor], values: int) -> Tensor:  # B x cells x anchors x values
        return torch.cat([_by_anchor(level, values) for level in levels], 1).unflatten(1, (-1, self.num_base_priors))

    anchors = get_box_tensor(cat_boxes(_grid_anchors(self, shapes, cls_scores[0].device)))
    best = by_cell(cls_scores, self.cls_out_channels).amax(3, keepdim=True).argmax(2, keepdim=True)
    best_anchors = anchors.view(1, -1, self.num_base_priors, 5).take_along_dim(best, 2).view(-1, 5)
    best_deltas = by_cell(bbox_preds, 5).take_along_dim(best, 2).view(-1, 5)
    boxes = self.bbox_coder.decode(best_anchors, best_deltas)
    return [list(own.split([shape.numel() for shape in shapes])) for own in boxes.chunk(images)]


def _align_level(self: AlignConv, x: Tensor, anchor: Tensor, stride: int) -> Tensor:
    """Convolve one level's B x C x H x W features, with the taps of each cell spread over its box."""
    get_offsets = torch.vmap(lambda boxes: self.get_offset(boxes.reshape(-1, 5), x.shape[2:], stride))
    return self.relu(self.deform_conv(x, get_offsets(anchor)))


def batch_anchor_heads() -> None:
    """Patch the making of anchors, the RPN's proposals, and the steps between the stages of R3Det and S2ANet."""
    AnchorGenerator.valid_flags = _valid_flags
    RetinaHead.get_anchors = RPNHead.get_anchors = _get_anchors
    R3RefineHead.get_anchors = S2ARefineHead.get_anchors = _get_refined_anchors
    RPNHead.predict_by_feat = _propose
    R3Head.filter_bboxes = S2AHead.filter_bboxes = _filter_bboxes
    AlignConv.forward_single = _align_level
