import math

import numpy as np
import pytest
import torch
from mmdet.models.losses.iou_loss import ciou_loss
from scipy.stats import multivariate_normal

from mmsar.geometry import from_rotated
from mmsar.models import CIoULoss, ProbIoULoss, WiseIoULoss

PRED, TARGET = torch.tensor([[[0.0, 0, 4, 4]], [[2.0, 0, 6, 4]]])  # IoU 1/3, centres 2 apart, hull 6 x 4


def test_ciou_equals_mmdets_for_boxes_that_overlap_well():
    target = torch.tensor([10.0, 10, 50, 30]).repeat(20, 1)
    pred = target + torch.rand(20, 4) * 3
    torch.testing.assert_close(CIoULoss('none')(pred, target), ciou_loss(pred, target, reduction='none'))


@pytest.mark.parametrize(('version', 'focus'), [(1, 1), (2, math.sqrt(2)), (3, 2 / (3 * 1.9**-1))])
def test_wise_iou_values(version, focus):
    loss = WiseIoULoss(version).eval()
    loss.running_mean.fill_(1 / 3)  # so beta is 2
    assert loss(PRED, TARGET).item() == pytest.approx(2 / 3 * math.exp(4 / 52) * focus, rel=1e-5)


def test_wise_iou_has_no_gradient_through_the_hull_or_beta():
    pred = torch.tensor([[0.0, -1, 4, 5]], requires_grad=True)
    x1, y1, x2, y2 = pred[0]
    shared = (x2 - 2) * 4
    miss = 1 - shared / ((x2 - x1) * (y2 - y1) + 16 - shared)
    by_hand = miss * torch.exp((((x1 + x2) / 2 - 4) ** 2 + ((y1 + y2) / 2 - 2) ** 2) / 72) * math.sqrt(0.75)
    torch.testing.assert_close(
        torch.autograd.grad(WiseIoULoss(2).eval()(pred, TARGET), pred), torch.autograd.grad(by_hand, pred)
    )


def test_wise_iou_mean_moves_in_training_alone_and_is_saved():
    loss = WiseIoULoss(momentum=0.5)
    loss.eval()(PRED, TARGET)
    loss.train()(PRED[:0], TARGET[:0], avg_factor=1)
    assert loss.running_mean == 1
    loss(PRED, TARGET)
    assert loss.state_dict()['running_mean'].item() == pytest.approx(5 / 6)


def test_probiou_forms_against_numerical_integration():
    boxes = np.array([[0, 0, 20, 6, 0.3], [3, -2, 15, 8, -0.6]])
    grid = np.stack(np.meshgrid(*[np.arange(-40, 40, 0.25)] * 2), -1)
    # The corners of a box have three times the covariance of its area.
    p, q = (
        multivariate_normal(corners.mean(0), np.cov(corners.T, bias=True) / 3).pdf(grid)
        for corners in from_rotated(boxes)
    )
    hellinger = math.sqrt(1 - np.sqrt(p * q).sum() * 0.25**2)
    a, b = torch.tensor(boxes).split(1)
    assert ProbIoULoss('l1')(a, b).item() == pytest.approx(hellinger, abs=1e-5)
    assert ProbIoULoss('l2')(a, b).item() == pytest.approx(-math.log(1 - hellinger**2), abs=1e-5)


UPRIGHT = torch.tensor([[5.0, 5, 5, 5], [0, 0, 900, 900], [3, 3, 3, 40], [1e4, 1e4, 1e4 + 1, 1e4 + 1]])
ROTATED = torch.tensor([[5.0, 5, 0, 0, 0], [0, 0, 900, 900, 1], [3, 3, 400, 0, 0.7], [1e4, 1e4, 1, 1, 0]])


@pytest.mark.parametrize(
    ('loss', 'boxes'),
    [
        (CIoULoss(), UPRIGHT),
        *((WiseIoULoss(version), UPRIGHT) for version in (1, 2, 3)),
        (ProbIoULoss('l1'), ROTATED),
        (ProbIoULoss('l2'), ROTATED),
    ],
)
def test_finite_for_identical_flat_and_distant_boxes(loss, boxes):
    pred = boxes.repeat(4, 1).requires_grad_()
    value = loss(pred, boxes.repeat_interleave(4, 0))
    value.backward()
    assert value.isfinite()
    assert pred.grad.isfinite().all()
