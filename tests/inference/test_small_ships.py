import cv2
import numpy as np
import pytest

from mmsar.apis import ShipDetector
from mmsar.geometry import from_upright
from mmsar.inference.backends.base import Patch
from mmsar.inference.small_ships import SmallShipFinder
from mmsar.structures import Detections


class Scripted:
    """Gives the first look some fixed boxes, and boxes the brightest pixel of each enlarged window."""

    scaling, needs_phase, workers, batch_size = 'display', False, 2, 1

    def __init__(self, boxes=(), scores=()):
        self.first = detections(boxes, scores)
        self.calls = []

    def find(self, patches, alone):
        self.calls.append(len(patches))
        return [self.first if patch.zoom == 1 else self.brightest(patch.signal) for patch in patches]

    def brightest(self, signal):
        y, x = np.unravel_index(signal.argmax(), signal.shape)
        return detections([[x - 2, y - 2, x + 3, y + 3]], [0.75])


def detections(boxes, scores):
    return Detections(
        from_upright(np.reshape(boxes, (-1, 4)).astype(float)), np.zeros(len(scores), int), np.array(scores)
    )


def sea(shape, spots=(), dtype=np.uint16):
    """Has the speckle of a GRD product, at a level of 20."""
    image = 20 * np.sqrt(np.random.default_rng(0).gamma(4.4, 1 / 4.4, shape))
    for x, y in spots:
        image[y, x] = 200
    return image.astype(dtype)


def find(model, *images):
    return SmallShipFinder(model).find([Patch(image, 20.0) for image in images], alone=True)


@pytest.mark.parametrize('dtype', [np.uint8, np.uint16, np.float32])
def test_the_spots_of_all_patches_take_one_call_and_are_boxed_where_they_lie(dtype):
    model, spots = Scripted(), [[(0, 0), (100, 64), (202, 130)], [], [(2, 3)]]
    found = find(
        model, *(sea(shape, own, dtype) for shape, own in zip([(131, 203), (64, 64), (5, 70)], spots, strict=True))
    )
    assert model.calls == [3, 4]
    for seen, own in zip(found, spots, strict=True):
        np.testing.assert_allclose(seen.polygons.mean(1), np.reshape(own, (-1, 2)) + 0.5)


@pytest.mark.parametrize(
    ('spots', 'boxes', 'scores'),
    [
        pytest.param([], [], [], id='plain sea'),
        pytest.param([(100, 100), (125, 100)], [], [], id='clutter'),
        pytest.param([(100, 100)], [[95, 95, 105, 105]], [0.3], id='a spot with a box'),
        pytest.param([(100, 100)], [[200, 200, 260, 210]], [0.6], id='a spot beside a long ship'),
    ],
)
def test_what_costs_no_second_look(spots, boxes, scores):
    model = Scripted(boxes, scores)
    (found,) = find(model, sea((300, 300), spots))
    assert model.calls == [1]
    assert found.scores.tolist() == scores


def test_a_second_look_replaces_a_faint_twin_but_not_a_dim_hull_and_ranks_below_a_sure_ship():
    model = Scripted([[40, 10, 50, 20], [90, 95, 150, 105], [98, 98, 104, 103]], [0.45, 0.2, 0.1])
    (found,) = find(model, sea((300, 300), [(100, 100)]))
    assert found.scores == pytest.approx([0.45, 0.35, 0.2])


@pytest.mark.parametrize('shape', [(300, 400), (1300, 1200)])
def test_the_default_model_finds_a_boat_of_five_pixels_with_no_option(shape):
    image, (y, x) = sea(shape, dtype=np.uint8), np.divide(shape, 2).astype(int)  # on a seam of the larger image
    cv2.line(image, (x - 2, y - 1), (x + 2, y + 1), 120)
    assert not ShipDetector(zoom=1)(image)
    (boat,) = ShipDetector()(image)
    assert (boat.x, boat.y) == pytest.approx((x + 0.5, y + 0.5), abs=1.5)
