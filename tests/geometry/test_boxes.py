import numpy as np
import pytest
import shapely
import torch
from hypothesis import given
from hypothesis import strategies as st
from mmrotate.structures.bbox import rbox2qbox

from mmsar.geometry import clip_polygons, from_rotated, from_upright, polygon_areas, polygon_iou, to_rotated
from mmsar.geometry.suppression import suppress

boxes = st.tuples(st.floats(-50, 50), st.floats(-50, 50), st.floats(1, 80), st.floats(1, 80), st.floats(-7, 7)).map(
    lambda box: np.array([box])
)


def corner_distance(a, b):
    return np.linalg.norm(a[:, None] - b, axis=-1).min(1).max()


@given(boxes)
def test_corners_are_mmrotates(box):
    assert corner_distance(from_rotated(box)[0], rbox2qbox(torch.tensor(box)).numpy().reshape(4, 2)) < 1e-6


@given(boxes, st.booleans())
def test_rotated_boxes_survive_a_round_trip_in_either_corner_order(box, reverse):
    polygon = from_rotated(box)
    back = to_rotated(polygon[:, ::-1] if reverse else polygon)
    assert back[0, 2] >= back[0, 3]
    assert abs(back[0, 4]) <= np.pi / 2
    assert corner_distance(from_rotated(back)[0], polygon[0]) < 1e-6


def test_skewed_polygon_gets_the_smallest_rectangle(rng):
    polygons = from_rotated(rng.uniform(20, 60, (50, 5))) + rng.uniform(-2, 2, (50, 4, 2))
    shapes = shapely.polygons(polygons)
    np.testing.assert_allclose(to_rotated(polygons)[:, 2:4].prod(1), shapely.area(shapely.oriented_envelope(shapes)))
    np.testing.assert_allclose(polygon_areas(polygons), shapely.area(shapes))


def test_clipping_upright_boxes():
    polygons = from_upright(np.array([[2.0, 2, 6, 6], [-6, 1, 2, 3], [20, 20, 30, 30]]))
    clipped, visible = clip_polygons(polygons, 10, 10)
    assert visible.tolist() == [1, 0.25, 0]
    assert corner_distance(clipped[1], from_upright(np.array([[0.0, 1, 2, 3]]))[0]) < 1e-9


def test_clipping_keeps_a_ships_heading_and_beam():
    clipped, visible = clip_polygons(from_rotated(np.array([[0, 50, 60, 6, 0.5]])), 100, 100)
    _, _, length, beam, angle = to_rotated(clipped)[0]
    assert (visible[0], beam, angle) == pytest.approx((0.5, 6, 0.5))
    assert length == pytest.approx(30 + 3 * np.tan(0.5))


def test_iou_of_known_pairs():
    square, diamond = [0, 0, 2, 2, 0], [0, 0, 2, 2, np.pi / 4]
    others = np.array([square, diamond, [1, 0, 2, 2, 0], [9, 9, 2, 2, 1], [0, 0, 0, 0, 0]], float)
    iou = polygon_iou(from_rotated(np.array([square], float)), from_rotated(others))
    np.testing.assert_allclose(iou, [[1, 2**-0.5, 1 / 3, 0, 0]])


def test_empty_input():
    none = np.empty((0, 4, 2))
    assert to_rotated(none).shape == (0, 5)
    assert polygon_iou(none, np.ones((3, 4, 2))).shape == (0, 3)
    assert clip_polygons(none, 5, 5)[0].shape == (0, 4, 2)


@given(st.integers(0, 2**16), st.integers(0, 60), st.sampled_from([0.1, 0.5]))
def test_suppression_equals_the_greedy_rule_on_shapely(seed, count, threshold):
    boxes = np.random.default_rng(seed).uniform([0, 0, 15, 5, 0], [40, 40, 30, 15, 1], (count, 5))
    shapes, kept = shapely.polygons(from_rotated(boxes)), []
    for index, shape in enumerate(shapes):
        if all((shape & shapes[other]).area <= threshold * (shape | shapes[other]).area for other in kept):
            kept.append(index)
    assert suppress(from_rotated(boxes), threshold).tolist() == kept
