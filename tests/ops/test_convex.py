import numpy as np
import pytest
import shapely
import torch

from mmsar import ops
from mmsar.geometry import from_rotated


def hulls(flat):
    return shapely.convex_hull(shapely.multipoints(flat.double().numpy().reshape(len(flat), -1, 2)))


@pytest.fixture(params=['scattered', 'on a grid', 'on a line', 'one point'])
def points(request):
    scattered = torch.rand(40, 9, 2).double() * 30
    forms = {
        'scattered': scattered,
        'on a grid': (scattered / 10).round() * 10,
        'on a line': scattered[..., [0, 0]],
        'one point': scattered[:, [0] * 9],
    }
    return forms[request.param].flatten(1)


@pytest.fixture
def quads(rng):
    polygons = from_rotated(rng.uniform(5, 25, (40, 5)))
    polygons[::2] = polygons[::2, ::-1]
    polygons[0] = [[0, 0], [20, 0], [20, 10], [0, 10]]
    return torch.tensor(polygons.reshape(-1, 8))


def test_iou_and_giou_equal_shapelys(points, quads):
    a, b = hulls(points), hulls(quads)
    shared = shapely.area(shapely.intersection(a[:, None], b))
    union = shapely.area(a)[:, None] + shapely.area(b) - shared
    np.testing.assert_allclose(ops.convex_iou(points, quads), shared / union, atol=1e-7)
    enclosing = shapely.area(hulls(torch.cat([points, quads], 1)))
    giou, gradient = ops.convex_giou(points, quads)
    np.testing.assert_allclose(giou, (shared / union).diagonal() - 1 + union.diagonal() / enclosing, atol=1e-7)
    assert gradient.isfinite().all()


def test_giou_gradient_equals_finite_differences(quads):
    points, direction = torch.rand(40, 18).double() * 30, torch.randn(40, 18).double()
    ahead, behind = (ops.convex_giou(points + step * direction, quads)[0] for step in (1e-6, -1e-6))
    torch.testing.assert_close(
        (ops.convex_giou(points, quads)[1] * direction).sum(1), (ahead - behind) / 2e-6, atol=1e-6, rtol=0
    )


def test_smallest_rectangle_equals_shapelys(points):
    ours = hulls(ops.min_area_polygons(points))
    np.testing.assert_allclose(shapely.area(ours), shapely.area(shapely.oriented_envelope(hulls(points))), atol=1e-7)
    assert shapely.covers(shapely.buffer(ours, 1e-6), hulls(points)).all()


def test_empty_input():
    assert ops.convex_iou(torch.empty(0, 18), torch.rand(2, 8)).shape == (0, 2)
    assert ops.convex_giou(torch.empty(0, 18), torch.empty(0, 8))[1].shape == (0, 18)
    assert ops.min_area_polygons(torch.empty(0, 18)).shape == (0, 8)
