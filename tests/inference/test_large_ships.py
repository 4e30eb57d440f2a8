import cv2
import numpy as np
import pytest
import rasterio

from mmsar.apis import ShipDetector
from mmsar.errors import InputError
from mmsar.geometry import from_rotated, polygon_iou, to_rotated
from mmsar.inference.large_ships import search_all_sizes
from mmsar.inference.scene_search import SceneSearch
from mmsar.inference.zoom import ZoomRule
from mmsar.io.georeference import Georeference
from mmsar.io.raster import open_raster
from mmsar.signal.scaling import scale
from mmsar.structures import Detections


class ShortSighted:
    """Boxes what is bright, and gives anything over 220 pixels long as pieces, as a network does."""

    scaling, needs_phase, workers, batch_size = 'display', False, 2, 1

    def __init__(self):
        self.pixels = 0

    def find(self, patches, alone):
        return [self.find_one(scale(patch.signal, self.scaling, patch.level)) for patch in patches]

    def find_one(self, scaled):
        self.pixels += scaled.size
        boxes, scores = [], []
        for outline in cv2.findContours((scaled > 0.6).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, length, width, angle = to_rotated(cv2.boxPoints(cv2.minAreaRect(outline))[None] + 0.5)[0]
            count = 1 if length < 220 else 3
            for offset in (np.arange(count) - (count - 1) / 2) * length / count:
                boxes.append([x + offset * np.cos(angle), y + offset * np.sin(angle), length / count, width, angle])
                scores.append(0.9 if count == 1 else 0.6)
        return Detections(from_rotated(np.reshape(boxes, (-1, 5))), np.zeros(len(boxes), int), np.array(scores))


def sea_with(shape, boxes):
    image = np.random.default_rng(0).rayleigh(100, shape).astype(np.uint16)
    for polygon in from_rotated(np.array(boxes, float)):
        cv2.fillConvexPoly(image, polygon.round().astype(np.int32), 3000)
    return image


def search(image, longest=2000):
    finder = ShortSighted()
    with open_raster(image) as raster:
        return search_all_sizes(SceneSearch(raster, finder, 1024, False), longest), finder.pixels


@pytest.mark.parametrize('length', [30, 150, 210, 400, 800, 1500])
@pytest.mark.parametrize('angle', [0, 0.7])
def test_a_ship_of_any_size_gets_one_box_and_the_boat_beside_it_stays(length, angle):
    boxes = [[1000, 950, length, max(length / 7, 10), angle], [1500, 400, 24, 10, 0]]
    found, _ = search(sea_with((1900, 2300), boxes))
    assert len(found.scores) == 2
    assert polygon_iou(from_rotated(np.array(boxes)), found.polygons).max(1).min() > 0.7


@pytest.mark.parametrize('length', [400, 1000])
def test_the_speckle_of_an_oversampled_image_is_not_boxed_beside_a_large_ship(length):
    ship, boat = [160, 120, length / 6, length / 40, 0.3], [60, 200, 20, 6, 0]
    image = sea_with((240, 320), [ship, boat])
    image[20:220:40, 300] = 1200  # bright speckle, which averaging dims
    found, _ = search(cv2.resize(image, None, fx=6, fy=6, interpolation=cv2.INTER_LINEAR))
    expected = from_rotated(np.array([ship, boat])) * 6
    assert len(found.scores) == 2
    assert polygon_iou(expected, found.polygons).max(1).min() > 0.6


def test_small_ships_cost_no_second_pass_and_nor_do_coarse_pixels():
    assert search(sea_with((600, 600), [[300, 300, 60, 12, 1]]))[1] == 600 * 600
    with_island = sea_with((600, 600), [[300, 300, 400, 60, 1]])
    assert search(with_island)[1] > search(with_island, longest=50)[1] == 600 * 600


def test_a_sea_that_darkens_with_range_costs_no_second_pass():
    sea = (sea_with((900, 900), [[300, 300, 20, 6, 1]]) * np.geomspace(2, 1, 900)).astype(np.uint16)
    assert search(sea)[1] == sea.size


@pytest.mark.parametrize(
    ('rule', 'pixel', 'zoom', 'longest', 'enlarges_spots'),
    [
        (ZoomRule(None, True), (10, 2), 1, 250, True),
        (ZoomRule(None, True), (0.5, 0.5), 1, 1000, False),
        (ZoomRule(None, True), (40, 40), 3, 12.5, False),
        (ZoomRule(None, True), (20, 20), 2, 25, False),
        (ZoomRule(None, True), (250, 250), 4, 2, False),
        (ZoomRule(None, False), (40, 40), 1, 12.5, False),
        (ZoomRule(0.5, True), (40, 40), 0.5, 0, False),
    ],
)
def test_the_pixel_size_sets_the_zoom_and_the_longest_ship(rule, pixel, zoom, longest, enlarges_spots):
    grid = dict(crs='EPSG:32626', transform=rasterio.Affine(pixel[0], 0, 500_000, 0, -pixel[1], 2_200_000))
    with rasterio.MemoryFile() as file, file.open('GTiff', 50, 40, 1, dtype='uint8', **grid) as dataset:
        plan = rule.choose(Georeference.of(dataset), (40, 50))
    assert plan == (zoom, pytest.approx(longest, rel=0.01), enlarges_spots)


def test_a_zoom_gives_boxes_in_the_images_own_pixels():
    chip = sea_with((160, 200), [[90, 70, 50, 10, 0.4]])
    (expected,) = ShipDetector()(chip)
    (found,) = ShipDetector(zoom=1 / 3)(np.kron(chip, np.ones((3, 3), np.uint16)))
    np.testing.assert_allclose(found.polygon, np.multiply(expected.polygon, 3), atol=1.5)
    with pytest.raises(InputError, match='zoom is from'):
        ShipDetector(zoom=0)
