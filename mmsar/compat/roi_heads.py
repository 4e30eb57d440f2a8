"""Measures and encodes the regions of a two-stage model for a whole batch, where upstream goes image by image."""

import functools
from types import SimpleNamespace

import torch
from mmdet.models import BBoxHead, CascadeRoIHead, StandardRoIHead
from mmdet.models.task_modules import BaseSampler, MaxIoUAssigner, RandomSampler, SamplingResult
from mmdet.structures.bbox import cat_boxes
from mmengine import ConfigDict
from mmengine.structures import InstanceData
from torch import Tensor
from torch.nn import functional

from .box_loops import assigns_by_overlap_alone
from .region_sampling import sample_regions

_upstream_standard_loss = StandardRoIHead.loss
_upstream_cascade_loss = CascadeRoIHead.loss
_upstream_targets = BBoxHead.get_targets


def _has_usual_rules(assigner: MaxIoUAssigner, sampler: BaseSampler) -> bool:
    return assigns_by_overlap_alone(assigner) and type(sampler) is RandomSampler


def _refine(head: BBoxHead, regions: list[SamplingResult], outputs: dict, metainfos: list[dict]) -> list[InstanceData]:
    """Decode a stage's boxes as the next one's proposals, without those that were labels."""
    if type(head).refine_bboxes is not BBoxHead.refine_bboxes or len({tuple(m['img_shape']) for m in metainfos}) > 1:
        return head.refine_bboxes(regions, outputs, metainfos)
    # The batch passes for one image, of which no region is a label.
    rois = functional.pad(outputs['rois'][:, 1:], (1, 0))
    whole = SimpleNamespace(pos_is_gt=regions[0].pos_is_gt[:0])
    (refined,) = head.refine_bboxes([whole], dict(outputs, rois=rois), metainfos[:1])
    by_image = refined.bboxes.split([len(own.pos_inds) + len(own.neg_inds) for own in regions])
    label_counts = torch.stack([own.pos_is_gt.sum() for own in regions]).tolist()  # these come first in each image
    return [InstanceData(bboxes=boxes[count:]) for boxes, count in zip(by_image, label_counts, strict=True)]


@functools.wraps(_upstream_standard_loss)
def _standard_loss(
    self: StandardRoIHead, x: tuple[Tensor], rpn_results_list: list[InstanceData], batch_data_samples: list
) -> dict:
    if self.with_mask or not _has_usual_rules(self.bbox_assigner, self.bbox_sampler):
        return _upstream_standard_loss(self, x, rpn_results_list, batch_data_samples)
    labels = [sample.gt_instances for sample in batch_data_samples]
    regions = sample_regions(self.bbox_assigner, self.bbox_sampler, rpn_results_list, labels)
    return self.bbox_loss(x, regions)['loss_bbox']


@functools.wraps(_upstream_cascade_loss)
def _cascade_loss(
    self: CascadeRoIHead, x: tuple[Tensor], rpn_results_list: list[InstanceData], batch_data_samples: list
) -> dict:
    if self.with_mask or not all(map(_has_usual_rules, self.bbox_assigner, self.bbox_sampler)):
        return _upstream_cascade_loss(self, x, rpn_results_list, batch_data_samples)
    losses, proposals = {}, rpn_results_list
    metainfos = [sample.metainfo for sample in batch_data_samples]
    labels = [sample.gt_instances for sample in batch_data_samples]
    for stage in range(self.num_stages):
        self.current_stage = stage
        regions = sample_regions(self.bbox_assigner[stage], self.bbox_sampler[stage], proposals, labels)
        outputs = self.bbox_loss(stage, x, regions)
        for name, value in outputs['loss_bbox'].items():
            losses[f's{stage}.{name}'] = value * self.stage_loss_weights[stage] if 'loss' in name else value
        if stage + 1 == self.num_stages or not len(outputs['rois']):
            break
        with torch.no_grad():
            proposals = _refine(self.bbox_head[stage], regions, outputs, metainfos)
    return losses


@functools.wraps(_upstream_targets)
def _get_targets(
    self: BBoxHead, sampling_results: list[SamplingResult], rcnn_train_cfg: ConfigDict, concat: bool = True
) -> tuple:
    with_positives = [own for own in sampling_results if len(own.pos_inds)]
    if not concat or not with_positives or type(self)._get_targets_single is not BBoxHead._get_targets_single:
        return _upstream_targets(self, sampling_results, rcnn_train_cfg, concat)
    # The batch passes for one image, whose targets come with all positives first.
    targets = self._get_targets_single(
        cat_boxes([own.pos_priors for own in with_positives]),
        cat_boxes([own.neg_priors for own in sampling_results]),
        cat_boxes([own.pos_gt_bboxes for own in with_positives]),
        torch.cat([own.pos_gt_labels for own in with_positives]),
        rcnn_train_cfg,
    )
    sizes = [len(own.pos_inds) for own in sampling_results] + [len(own.neg_inds) for own in sampling_results]
    rows, images = torch.arange(sum(sizes), device=targets[0].device).split(sizes), len(sampling_results)
    order = torch.cat([part for image in range(images) for part in (rows[image], rows[images + image])])
    return tuple(target[order] for target in targets)


def batch_roi_heads() -> None:
    """Patch the losses of the standard and the cascaded RoI head. One with rules of its own keeps upstream's."""
    StandardRoIHead.loss = _standard_loss
    CascadeRoIHead.loss = _cascade_loss
    BBoxHead.get_targets = _get_targets
