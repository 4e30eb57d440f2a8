import functools
import importlib.util
import sys

import mmcv.ops
import pytest
import torch
import torchvision.ops
from mmdet.models.losses.focal_loss import py_sigmoid_focal_loss
from mmrotate.models.utils import ORConv2d
from torch.autograd import gradcheck
from torch.nn import functional

from mmsar import ops

ROIS = torch.tensor(
    [[0, 9, 8, 10, 6, 0.4], [1, 3, 14, 22, 9, -1.1], [1, 30, -2, 9, 9, 2.0], [0, 5, 5, 0.7, 0.9, 0.0]]
).double()


@pytest.fixture
def features():
    return torch.randn(2, 3, 9, 11, dtype=torch.double, requires_grad=True)


def assert_same(ours, reference, inputs, **tolerance):
    probe = torch.randn_like(ours)
    torch.testing.assert_close(ours, reference, **tolerance)
    torch.testing.assert_close(*(torch.autograd.grad(each, inputs, probe) for each in (ours, reference)), **tolerance)


@pytest.mark.parametrize('samples', [0, 2])
def test_rotated_roi_align_at_angle_zero_is_torchvisions(features, samples):
    rois = ROIS * torch.tensor([1, 1, 1, 1, 1, 0])
    upright = torch.cat([rois[:, :1], torchvision.ops.box_convert(rois[:, 1:5], 'cxcywh', 'xyxy')], 1)
    reference = torchvision.ops.roi_align(features, upright, (2, 3), 0.5, samples, aligned=True)
    assert_same(ops.roi_align_rotated(features, rois, (2, 3), 0.5, samples), reference, [features])


def test_rotated_roi_align_turns_clockwise(features):
    level, turned = (
        ops.roi_align_rotated(features, torch.tensor([[0, 5, 4, 4, 4, angle]]).double(), 2, 1, 2, clockwise=True)
        for angle in (0, torch.pi / 2)
    )
    torch.testing.assert_close(turned, level.rot90(1, (2, 3)), atol=1e-5, rtol=0)
    assert ops.roi_align_rotated(features, ROIS[:0], 7, 1).shape == (0, 3, 7, 7)


@pytest.mark.parametrize(('stride', 'padding', 'dilation'), [(1, 1, 1), ((2, 1), (0, 2), (1, 2))])
def test_deformable_convolution_is_torchvisions(features, stride, padding, dilation):
    weight = torch.randn(4, 3, 3, 3, dtype=torch.double, requires_grad=True)
    shape = functional.conv2d(features, weight, None, stride, padding, dilation).shape[2:]
    offset = (3 * torch.randn(2, 18, *shape).double()).requires_grad_()
    reference = torchvision.ops.deform_conv2d(features, offset, weight, None, stride, padding, dilation)
    assert_same(
        ops.deform_conv2d(features, offset, weight, stride, padding, dilation), reference, [features, offset, weight]
    )


def test_carafe_against_unfolding():
    features, masks = torch.randn(2, 4, 3, 5, requires_grad=True), torch.randn(2, 2 * 9, 6, 10, requires_grad=True)
    windows = functional.interpolate(functional.unfold(features, 3, padding=1).view(2, -1, 3, 5), scale_factor=2.0)
    reference = (windows.view(2, 2, 2, 9, 6, 10) * masks.view(2, 2, 1, 9, 6, 10)).sum(3).flatten(1, 2)
    assert_same(ops.carafe(features, masks, 3, 2, 2), reference, [features, masks])


def test_active_rotated_filter_makes_turned_copies():
    layer = ORConv2d(3, 2, arf_config=(1, 8))
    copies = ops.active_rotated_filter(layer.weight, layer.indices).unflatten(0, (2, 8))
    for quarters in range(4):
        assert torch.equal(copies[:, 2 * quarters], layer.weight[:, :, 0].rot90(-quarters, (2, 3)))


def test_focal_loss_is_mmdets():
    logits, target = torch.randn(9, 3, requires_grad=True), torch.arange(9) % 4
    reference = py_sigmoid_focal_loss(logits, functional.one_hot(target)[:, :3], reduction='none')
    assert_same(ops.sigmoid_focal_loss(logits, target, reduction='none'), reference, [logits])


def test_gradients(features):
    boxes = torch.rand(2 * 9 * 11, 5).double() * 20
    assert gradcheck(lambda x: ops.roi_align_rotated(x, ROIS, 2, 0.5, 2), features, fast_mode=True)
    assert gradcheck(lambda x: ops.rotated_feature_align(x, boxes, 0.5, 5), features, fast_mode=True)
    assert gradcheck(
        ops.diff_iou_rotated_2d, [(torch.rand(2, 3, 5).double() * 3 + 2).requires_grad_() for _ in range(2)]
    )


def test_feature_align_adds_the_cell_that_a_box_names(features):
    boxes = torch.tensor([16.0, 40, 9, 9, 0]).repeat(2 * 9 * 11, 1)
    torch.testing.assert_close(ops.rotated_feature_align(features, boxes), features + features[..., 2:3, 5:6])


@functools.cache
def unpatched(module):
    spec = importlib.util.find_spec(f'mmcv.ops.{module}')
    fresh = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(fresh)
    return fresh


@pytest.mark.skipif(not hasattr(sys.modules['mmcv._ext'], '__file__'), reason='needs a compiled mmcv')
class TestAgainstCompiledMMCV:
    def check(self, name, features, *arguments):
        reference = getattr(unpatched(name), name)(features, *arguments)
        assert_same(
            getattr(ops, name)(features, *arguments), reference, [features], atol=1e-4, rtol=1e-5
        )  # its cosines are float32

    @pytest.mark.parametrize('options', [(2, True, True), (0, True, False), (2, False, False)])
    def test_roi_align_rotated(self, features, options):
        self.check('roi_align_rotated', features, ROIS, (2, 3), 0.5, *options)

    def test_roi_align(self, features):
        self.check(
            'roi_align', features, torch.tensor([[0, 1, 2, 12, 9], [1, -3, 4, 30, 8]]).double(), 3, 0.5, 0, 'avg', True
        )

    @pytest.mark.parametrize('points', [1, 5])
    def test_rotated_feature_align(self, features, points):
        self.check('rotated_feature_align', features, torch.rand(2 * 9 * 11, 5).double() * 26 - 3, 0.5, points)

    def test_active_rotated_filter(self):
        layer = ORConv2d(3, 2, arf_config=(4, 8))
        self.check('active_rotated_filter', layer.weight, layer.indices)

    def test_channels_last_is_read_rightly(self, features):
        scrambled = features.contiguous(memory_format=torch.channels_last)
        torch.testing.assert_close(
            mmcv.ops.RoIAlignRotated(2, 0.5, 2)(scrambled, ROIS), ops.roi_align_rotated(features, ROIS, 2, 0.5, 2)
        )
