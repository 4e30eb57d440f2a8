"""The replacements of upstream's loops give what upstream's own code gives."""

import importlib
import math
from contextlib import ExitStack
from unittest.mock import patch

import numpy as np
import pytest
import torch
from mmdet.models import AnchorHead, BBoxHead, CascadeRoIHead, RPNHead, StandardRoIHead
from mmdet.models.task_modules import AnchorGenerator, MaxIoUAssigner, RandomSampler
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import BaseBoxes
from mmengine.device import get_device
from mmengine.registry import DefaultScope, Registry
from mmengine.structures import InstanceData
from mmrotate.models.task_modules.assigners import MaxConvexIoUAssigner
from mmrotate.models.task_modules.coders import MidpointOffsetCoder
from mmrotate.structures.bbox import RotatedBoxes, rbox2hbox

from mmsar.compat import anchor_targets
from mmsar.compat.region_sampling import sample_regions
from mmsar.engine.config import load_config
from mmsar.engine.upstream_models import limit_regions
from mmsar.geometry import from_rotated
from mmsar.geometry.overlap import paired_iou
from mmsar.registry import MODELS

DEVICE = get_device()


def unpatched(cls):
    """The class as its source file defines it."""
    module = importlib.import_module(cls.__module__)
    source = compile(module.__loader__.get_source(module.__name__), module.__file__, 'exec')
    names = dict(__name__=module.__name__, __package__=module.__package__)
    with patch.object(Registry, '_register_module'):
        exec(source, names)
    return names[cls.__name__]


def ships(count, side=96):
    low, high = torch.tensor([0, 0, 12, 4, -1.5]), torch.tensor([side, side, 50, 12, 1.5])
    return (low + torch.rand(count, 5) * (high - low)).to(DEVICE)


def build(name):
    cfg = load_config(name).model
    cfg.backbone.update(init_cfg=None, depth=18)
    cfg.neck.in_channels = [64, 128, 256, 512]
    limit_regions(cfg, sampled=16)
    torch.manual_seed(0)
    with DefaultScope.overwrite_default_scope('mmsar'):
        return MODELS.build(cfg).to(DEVICE)


def count_indexings():
    return patch.object(BaseBoxes, '__getitem__', autospec=True, side_effect=BaseBoxes.__getitem__)


@pytest.mark.parametrize(
    'index',
    [
        torch.tensor([3, 0, 3]),
        torch.tensor([True, False, False, True, True]),
        torch.zeros(5, dtype=torch.bool),
        np.array([4, 1], np.int32),
        [2, 1],
        slice(1, 3),
        -1,
    ],
)
def test_instances_are_indexed_as_upstream_does_it(index):
    fields = dict(bboxes=RotatedBoxes(ships(5)), scores=torch.rand(5), names=list('abcde'), metainfo=dict(image=7))
    ours, theirs = InstanceData(**fields)[index], unpatched(InstanceData)(**fields)[index]
    assert type(ours.bboxes) is RotatedBoxes
    assert torch.equal(ours.bboxes.tensor, theirs.bboxes.tensor)
    assert torch.equal(ours.scores, theirs.scores)
    assert (ours.names, ours.metainfo) == (theirs.names, theirs.metainfo)


def test_upstream_still_indexes_boxes_one_by_one():
    """When this fails, the patch can go."""
    with count_indexings() as indexings:
        unpatched(InstanceData)(bboxes=RotatedBoxes(ships(50)))[torch.arange(50)]
    assert indexings.call_count == 50


@pytest.mark.parametrize(
    ('cls', 'options'),
    [
        (MaxIoUAssigner, {}),
        (MaxIoUAssigner, dict(match_low_quality=False)),
        (MaxIoUAssigner, dict(gt_max_assign_all=False, min_pos_iou=0.3)),
        (MaxIoUAssigner, dict(neg_iou_thr=(0.1, 0.4), min_pos_iou=0.5)),
        (MaxConvexIoUAssigner, {}),
    ],
)
def test_anchors_get_the_labels_that_upstream_gives_them(cls, options):
    options = dict(pos_iou_thr=0.7, neg_iou_thr=0.3) | options
    with DefaultScope.overwrite_default_scope(cls.__module__.split('.')[0]):  # an earlier test may leave another
        ours, theirs = cls(**options), unpatched(cls)(**options)
    torch.manual_seed(0)
    for count in [0, 1, 2, 7] * 10:
        overlaps = (torch.rand(count, 30) * torch.rand(count, 1)).round(decimals=1).to(DEVICE)  # with many ties
        overlaps[:, :3] = -1
        labels = torch.randint(4, (count,), device=DEVICE)
        got, wanted = ours.assign_wrt_overlaps(overlaps, labels), theirs.assign_wrt_overlaps(overlaps, labels)
        for field in ('gt_inds', 'max_overlaps', 'labels'):
            torch.testing.assert_close(getattr(got, field), getattr(wanted, field), rtol=0, atol=0)


@pytest.mark.parametrize('angle_version', ['le90', 'oc'])
def test_proposals_are_those_that_opencv_fits(angle_version):
    torch.manual_seed(0)
    anchors, deltas = rbox2hbox(ships(500, 512)), 0.3 * torch.randn(500, 6, device=DEVICE)
    ours, theirs = (
        cls(angle_version=angle_version).decode(anchors, deltas).tensor.cpu().numpy()
        for cls in (MidpointOffsetCoder, unpatched(MidpointOffsetCoder))
    )
    is_slanted = np.abs(np.sin(2 * theirs[:, 4])) > 1e-4  # the others lie at either end of the range of angles
    np.testing.assert_allclose(ours[is_slanted], theirs[is_slanted], atol=1e-3)
    has_area = theirs[:, 2:4].min(1) > 0.1
    assert paired_iou(from_rotated(ours[has_area]), from_rotated(theirs[has_area])).min() > 0.995


@pytest.mark.parametrize('counts', [(3, 0, 9), (0, 1, 1), (0, 0, 0)])
@pytest.mark.parametrize('stage', ['upright', 'first', 'decoded', 'refining', 'sampled'])
def test_a_batch_gets_the_targets_of_its_single_images(stage, counts, heads):
    head = heads[stage]
    torch.manual_seed(1)
    shapes = [(math.ceil(96 / stride),) * 2 for stride, _ in head.prior_generator.strides]
    metas = [dict(pad_shape=shape, img_shape=shape) for shape in [(96, 96), (96, 96), (64, 96)]]
    if stage == 'refining':
        head.bboxes_as_anchors = [[ships(rows * columns) for rows, columns in shapes] for _ in metas]
    convert = rbox2hbox if stage == 'upright' else RotatedBoxes
    labels = [
        InstanceData(bboxes=convert(ships(count)), labels=torch.randint(3, (count,), device=DEVICE)) for count in counts
    ]
    arguments = (*head.get_anchors(shapes, metas, DEVICE), labels, metas)
    torch.manual_seed(2)
    with patch.object(anchor_targets, '_batch_targets', wraps=anchor_targets._batch_targets) as batched:
        ours = head.get_targets(*arguments)
    assert batched.called == any(counts)
    torch.manual_seed(2)
    torch.testing.assert_close(ours, AnchorHead.get_targets(head, *arguments), rtol=1e-6, atol=1e-6)


@pytest.fixture(scope='module')
def heads():
    r3det, s2anet = build('r3det_csrsdd'), build('s2anet_csrsdd')
    s2anet.bbox_head_init.reg_decoded_bbox = True
    s2anet.bbox_head_init.train_cfg['pos_weight'] = 2
    upright = build('retinanet_ssdd').bbox_head
    upright.num_classes = 3
    rpn = build('oriented-rcnn_ssdd-obb').rpn_head
    rpn.sampler.neg_pos_ub, rpn.sampler.pos_fraction = 3, 0.02
    return dict(
        upright=upright,
        sampled=rpn,
        first=r3det.bbox_head_init,
        decoded=s2anet.bbox_head_init,
        refining=s2anet.bbox_head_refine[0],
    )


def test_valid_flags_follow_each_question():
    ours, theirs = (cls([8], [1.0], [4]) for cls in (AnchorGenerator, unpatched(AnchorGenerator)))
    for shape, pad_shape in [((4, 4), (32, 32)), ((4, 4), (32, 32)), ((4, 4), (16, 32)), ((4, 5), (16, 32))]:
        question = [shape], pad_shape, DEVICE
        torch.testing.assert_close(ours.valid_flags(*question), theirs.valid_flags(*question))


@pytest.mark.parametrize('stage', ['first', 'decoded'])
def test_the_first_stage_hands_on_the_boxes_that_upstream_would(stage, heads):
    head = heads[stage]
    torch.manual_seed(0)
    scores, deltas = (
        [torch.randn(3, head.num_base_priors * values, side, side + 1, device=DEVICE) for side in (8, 4, 2, 1, 1)]
        for values in (head.cls_out_channels, 5)
    )
    wanted = unpatched(type(head)).filter_bboxes(head, scores, deltas)
    torch.testing.assert_close(head.filter_bboxes(scores, deltas), wanted)


def test_the_refining_heads_anchors_are_upstreams(heads):
    head, shapes = heads['refining'], [(4, 4), (2, 2), (1, 1), (1, 1), (1, 1)]
    head.bboxes_as_anchors = [[ships(rows * columns) for rows, columns in shapes] for _ in range(2)]
    question = shapes, [dict(pad_shape=(32, 32)), dict(pad_shape=(16, 32))], DEVICE
    ours, theirs = (
        ([[level.tensor for level in levels] for levels in anchors], flags)
        for anchors, flags in (head.get_anchors(*question), unpatched(type(head)).get_anchors(head, *question))
    )
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)


def test_aligned_convolution_is_upstreams(heads):
    layer = heads['refining'].feat_refine_module
    features, boxes = torch.randn(2, 256, 5, 7, device=DEVICE), ships(70, 50).view(2, 35, 5)
    wanted = unpatched(type(layer)).forward_single(layer, features, boxes, 8)
    torch.testing.assert_close(layer.forward_single(features, boxes, 8), wanted)


@pytest.mark.parametrize('name', ['retinanet_ssdd', 'r3det_ssdd-obb', 's2anet_ssdd-obb', 'oriented-rcnn_ssdd-obb'])
def test_the_losses_of_all_levels_are_the_sums_of_upstreams(name):
    model = build(name)
    with torch.no_grad():
        ours = model(**make_batch(model, (4, 0, 2)), mode='loss')
        with patch.object(AnchorHead, 'loss_by_feat', AnchorHead.loss_by_feat.__wrapped__):
            theirs = model(**make_batch(model, (4, 0, 2)), mode='loss')
    assert [len(next(iter(losses.values()))) for losses in (ours, theirs)] == [1, 5]
    torch.testing.assert_close(*(dict(model.parse_losses(losses)[1]) for losses in (ours, theirs)))


@pytest.mark.parametrize('name', ['ssd_ssdd', 'retinanet_ssdd'])
def test_the_gradients_of_one_images_levels_start_at_aligned_addresses(name):
    cfg = load_config(name).model
    head = MODELS.build(dict(cfg.bbox_head, num_classes=2, train_cfg=cfg.train_cfg, _scope_='mmdet'))
    anchors, addresses = head.prior_generator.num_base_priors, []
    scores, deltas = (
        [torch.zeros(1, 3, 3, count * values, requires_grad=True).permute(0, 3, 1, 2) for count in anchors]
        for values in (head.cls_out_channels, 4)
    )
    for level in scores:
        level.grad_fn.register_prehook(lambda gradients: addresses.append(gradients[0].data_ptr()))
    labels = InstanceData(bboxes=torch.tensor([[2.0, 2, 20, 20]]), labels=torch.zeros(1, dtype=torch.long))
    losses = head.loss_by_feat(scores, deltas, [labels], [dict(pad_shape=(24, 24), img_shape=(24, 24))])
    losses['loss_cls'][0].backward()
    assert [address % 16 for address in addresses] == [0] * len(anchors)


@pytest.mark.parametrize('counts', [(5, 0, 30), (0, 0)])
def test_a_batch_samples_the_regions_of_its_single_images(counts):
    assigner = MaxIoUAssigner(0.3, 0.1, min_pos_iou=0.2, iou_calculator=dict(type='mmrotate.RBboxOverlaps2D'))
    sampler = RandomSampler(num=32, pos_fraction=0.5, add_gt_as_proposals=True)
    torch.manual_seed(0)
    labels = [InstanceData(bboxes=RotatedBoxes(ships(n)), labels=torch.randint(3, (n,), device=DEVICE)) for n in counts]
    proposals = [InstanceData(bboxes=RotatedBoxes(ships(60 - count))) for count in counts]
    torch.manual_seed(1)
    regions = sample_regions(assigner, sampler, proposals, labels)
    torch.manual_seed(1)
    for ours, own, gt in zip(regions, proposals, labels, strict=True):
        candidates = InstanceData(priors=own.bboxes)
        theirs = sampler.sample(assigner.assign(candidates, gt), candidates, gt)
        fields = [
            {key: getattr(value, 'tensor', value) for key, value in vars(each).items()} for each in (ours, theirs)
        ]
        torch.testing.assert_close(*fields, rtol=0, atol=0)


def make_batch(model, counts):
    torch.manual_seed(0)
    samples = []
    for count in counts:
        boxes = ships(count) if model.data_preprocessor.box_class else rbox2hbox(ships(count))
        labels = InstanceData(bboxes=boxes, labels=torch.zeros(count, dtype=torch.long))
        samples.append(DetDataSample(gt_instances=labels, metainfo=dict(img_shape=(96, 96))))
    return model.data_preprocessor(dict(inputs=[torch.rand(1, 96, 96) for _ in counts], data_samples=samples), True)


@pytest.mark.parametrize('name', ['faster-rcnn_ssdd', 'oriented-rcnn_ssdd-obb', 'roi-trans_ssdd-obb'])
def test_a_two_stage_model_has_upstreams_losses_and_indexes_few_boxes(name):
    model = build(name)
    model.train_cfg.rpn_proposal.nms_pre = 200
    upstream_methods = [
        (RPNHead, 'get_anchors', AnchorHead.get_anchors),
        (RPNHead, 'get_targets', AnchorHead.get_targets),
        (RPNHead, 'predict_by_feat', AnchorHead.predict_by_feat),
        *((cls, 'loss', cls.loss.__wrapped__) for cls in (StandardRoIHead, CascadeRoIHead)),
        (BBoxHead, 'get_targets', BBoxHead.get_targets.__wrapped__),
    ]
    for counts in [(4, 0, 2), (0, 0)]:
        with torch.no_grad(), count_indexings() as indexings:
            ours = model(**make_batch(model, counts), mode='loss')
        assert indexings.call_count < 50 * len(counts)
        with torch.no_grad(), ExitStack() as patches:
            for cls, method, function in upstream_methods:
                patches.enter_context(patch.object(cls, method, function))
            theirs = model(**make_batch(model, counts), mode='loss')
        torch.testing.assert_close(ours, theirs, rtol=1e-4, atol=1e-5)
