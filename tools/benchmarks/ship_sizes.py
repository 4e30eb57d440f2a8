"""How many ships get one whole box, from a few pixels long to many hundreds: SSDD's ships, resized."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from mmsar.apis import ShipDetector
from mmsar.datasets import SSDDDataset
from mmsar.geometry import polygon_iou, to_rotated
from mmsar.geometry.overlap import paired_cover
from mmsar.io import read_sar
from mmsar.visualization.tables import format_table

_LEAST_LENGTH = 60  # pixels in SSDD, so that an enlarged ship still has some detail
_FRAME, _LEAST_FRAME = 2, 128  # the side of the image, in ship lengths and in pixels
_SEA, _LOOKS = 512, 4.4  # the side of the simulated sea, and its speckle, which is that of Sentinel-1's GRD
_TINY = 16  # below this length an IoU says little, and a box need only lie on the ship


def lone_ships(root: Path, split: str) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yields the images that hold one long ship, wholly inside them, each with its 4 x 2 corners."""
    for record in SSDDDataset(data_root=str(root), split=split, box_type='rbox', lazy_init=True).records():
        polygons = record.labels.polygons
        if len(polygons) == 1 and to_rotated(polygons)[0, 2] >= _LEAST_LENGTH:
            image = read_sar(record.path).astype(np.uint8)
            if (polygons > 0).all() and (polygons < image.shape[::-1]).all():
                yield image, polygons[0]


def resized(image: np.ndarray, polygon: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
    """Brings a ship to a length, and keeps its surroundings."""
    factor = length / to_rotated(polygon[None])[0, 2]
    reach = max(_FRAME * length, _LEAST_FRAME) / factor / 2
    left, top = np.maximum(polygon.mean(0) - reach, 0).astype(int)
    right, bottom = (polygon.mean(0) + reach).astype(int)
    method = cv2.INTER_AREA if factor < 1 else cv2.INTER_LINEAR
    part = cv2.resize(image[top:bottom, left:right], None, fx=factor, fy=factor, interpolation=method)
    return part, (polygon - (left, top)) * factor


def in_speckled_sea(image: np.ndarray, polygon: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Sets a shrunken image, which is tiny and has lost its speckle, in a wide sea, and simulates speckle over both."""
    before = np.maximum(_SEA - np.array(image.shape), 0) // 2
    sea = np.pad(image, np.column_stack([before, before]), constant_values=np.median(image))
    speckle = np.sqrt(rng.gamma(_LOOKS, 1 / _LOOKS, sea.shape))
    return (sea * speckle).clip(0, 255).astype(np.uint8), polygon + before[::-1]


def _row(
    detector: ShipDetector, ships: list[tuple[np.ndarray, np.ndarray]], length: int, in_sea: bool
) -> dict[str, str]:
    whole = boxes = 0
    rng = np.random.default_rng(0)
    for ship in ships:
        image, polygon = resized(*ship, length)
        if in_sea:
            image, polygon = in_speckled_sea(image, polygon, rng)
        found = np.reshape([each.polygon for each in detector(image)], (-1, 4, 2))
        on_ship = found[paired_cover(found, np.broadcast_to(polygon, found.shape)) > 0.5]
        whole += len(on_ship) == 1 and (length < _TINY or polygon_iou(on_ship, polygon[None]).item() > 0.5)
        boxes += len(found)
    return {'Length, px': str(length), 'One whole box': f'{whole} of {len(ships)}', 'All boxes': str(boxes)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--ssdd', type=Path, required=True)
    parser.add_argument('--split', default='test')
    parser.add_argument('--model', default='default')
    parser.add_argument('--zoom', type=float)
    parser.add_argument('--in-sea', action='store_true', help='set each image in a wide sea of simulated speckle')
    parser.add_argument('--ships', type=int, default=40)
    parser.add_argument('--lengths', type=int, nargs='+', default=(5, 8, 12, 25, 50, 100, 200, 300, 400, 800, 1500))
    given = parser.parse_args()
    detector = ShipDetector(given.model, zoom=given.zoom)
    ships = list(islice(lone_ships(given.ssdd, given.split), given.ships))
    print(format_table([_row(detector, ships, length, given.in_sea) for length in given.lengths], 'md'))


if __name__ == '__main__':
    main()
