import numpy as np
import pytest
import shapely
import torch

from mmsar.geometry import from_rotated
from mmsar.ops import box_iou_rotated, nms_rotated


def random_boxes(count, spread=100):
    return torch.rand(count, 5) * torch.tensor([spread, spread, 60, 20, 7]) + torch.tensor([0, 0, 2, 2, -3.5])


def shapely_iou(a, b):
    a, b = (shapely.polygons(from_rotated(boxes.double().numpy())) for boxes in (a, b))
    shared = shapely.area(shapely.intersection(a[:, None], b, grid_size=1e-10))
    return shared / (shapely.area(a)[:, None] + shapely.area(b) - shared)


def alongside(boxes):
    step = torch.stack([-boxes[:, 4].sin(), boxes[:, 4].cos()], 1) * boxes[:, 3:4]
    return torch.cat([boxes[:, :2] + step, boxes[:, 2:]], 1)


CASES = dict(
    random=lambda a: (a, random_boxes(len(a))),
    identical=lambda a: (a, a),
    nested=lambda a: (a, a * torch.tensor([1, 1, 0.5, 0.5, 1])),
    collinear=lambda a: (a, a * torch.tensor([1, 1, 0.8, 1, 1])),
    nearly_identical=lambda a: (a, a + 1e-5),
    moored=lambda a: (a, alongside(a)),
    turned_a_quarter=lambda a: (a, a[:, [0, 1, 3, 2, 4]] + torch.tensor([0, 0, 0, 0, np.pi / 2])),
    tiny=lambda a: (a * torch.tensor([1e-4] * 4 + [1]),) * 2,
    far_off=lambda a: (a + torch.tensor([1e5, 1e5, 0, 0, 0]),) * 2,
)


@pytest.mark.parametrize('case', CASES)
def test_iou_equals_shapelys(case):
    a, b = CASES[case](random_boxes(100))
    expected = shapely_iou(a, b)
    np.testing.assert_allclose(box_iou_rotated(a, b), expected, atol=1e-5)
    np.testing.assert_allclose(box_iou_rotated(a, b, aligned=True), expected.diagonal(), atol=1e-5)


def test_iof_divides_by_the_first_box():
    small, large = torch.tensor([[[0, 0, 2, 2, 0.3]], [[0, 0, 10, 10, 1.0]]])
    assert box_iou_rotated(small, large, 'iof').item() == pytest.approx(1)
    assert box_iou_rotated(large, small, 'iof').item() == pytest.approx(0.04)


def test_iou_gradient():
    a, b = (random_boxes(8, spread=10).double().requires_grad_() for _ in range(2))
    assert torch.autograd.gradcheck(lambda a, b: box_iou_rotated(a, b, aligned=True), (a, b))


def test_empty_and_flat_boxes():
    assert box_iou_rotated(torch.empty(0, 5), random_boxes(3)).shape == (0, 3)
    assert box_iou_rotated(torch.zeros(1, 5), torch.zeros(1, 5)).item() == 0
    assert nms_rotated(torch.empty(0, 5), torch.empty(0), 0.5).tolist() == []


@pytest.mark.parametrize('classes', [1, 3])
def test_nms_equals_the_greedy_rule_on_shapelys_iou(classes):
    boxes, scores, labels = random_boxes(300), torch.rand(300), torch.randint(classes, (300,))
    iou, kept = shapely_iou(boxes, boxes), []
    for index in scores.argsort(descending=True).tolist():
        if all(iou[index, other] <= 0.3 or labels[index] != labels[other] for other in kept):
            kept.append(index)
    assert len(kept) < 300
    assert nms_rotated(boxes, scores, 0.3, labels if classes > 1 else None).tolist() == kept
