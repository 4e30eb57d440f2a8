"""Ships that are too short for a network: each lone bright spot gets a second look, enlarged."""

from collections.abc import Sequence

import cv2
import numpy as np

from mmsar.geometry import polygon_iou, to_upright
from mmsar.signal.scaling import scale
from mmsar.structures import Detections

from .backends.base import Patch
from .scene_search import Finder

_CELL = 8  # pixels a side, of which only the brightest counts
_RING = np.pad(np.zeros((3, 3), np.uint8), 4, constant_values=1)  # the cells around a spot that must be plain sea
_LEAST_RISE = 0.25  # of a spot above the sea, where white is 1
_ISOLATION = 2.5  # how many times as far as anything in its ring a spot rises above the sea
_SIDE, _ZOOM = 32, 3  # of the window around a spot
_LONG = 32  # pixels. Beside a ship of this length, a spot is more often a buoy or a rock than a ship.
_SURE = 0.4  # the score from which such a ship counts
_FOUND = 0.25  # the default score threshold. A box of the first look that passes it stays as it is.
_SAME_SHIP = 0.5  # the IoU at which a second look's box replaces a fainter one
_DISCOUNT = 0.2  # of a second look's score above that, since enlarged, any bright point looks like a ship


def _cell_maxima(amplitude: np.ndarray) -> np.ndarray:
    """Gives each cell its brightest pixel. The cells at the far edges may be smaller."""
    for _ in range(2):  # along the rows and then, transposed, along the columns
        count, rest = divmod(len(amplitude), _CELL)
        maxima = amplitude[: count * _CELL].reshape(count, _CELL, amplitude.shape[1]).max(1)
        amplitude = np.ascontiguousarray((np.vstack([maxima, amplitude[-rest:].max(0)]) if rest else maxima).T)
    return amplitude


def _lone_spots(patch: Patch, scaling: str) -> list[tuple[int, int]]:
    """Finds the small bright spots that have only sea around them, each as the x and y of its brightest pixel."""
    peaks, samples = (
        scale(cells, scaling, patch.level) for cells in (_cell_maxima(patch.signal), patch.signal[::_CELL, ::_CELL])
    )
    sea = cv2.medianBlur(samples, 5)
    is_spot = peaks - sea > np.maximum(_ISOLATION * (cv2.dilate(peaks, _RING) - sea), _LEAST_RISE)
    if not is_spot.any():
        return []
    spots = []
    groups = cv2.connectedComponentsWithStats(is_spot.view(np.uint8))[2][1:, :4] * _CELL  # a spot may span some cells
    for left, top, width, height in groups.tolist():
        pixels = patch.signal[top : top + height, left : left + width]
        row, column = divmod(int(pixels.argmax()), pixels.shape[1])
        spots.append((left + column, top + row))
    return spots


def _around(patch: Patch, spot: tuple[int, int]) -> Patch:
    """Cuts out the window that has a spot at its centre. What lies beyond the patch is filled up with the median."""
    left, top = spot[0] - _SIDE // 2, spot[1] - _SIDE // 2
    inside = patch.signal[max(top, 0) : top + _SIDE, max(left, 0) : left + _SIDE]
    window = np.full((_SIDE, _SIDE), np.median(inside), np.float32)
    window[max(-top, 0) :, max(-left, 0) :][: inside.shape[0], : inside.shape[1]] = inside
    return Patch(window, patch.level, _ZOOM)


def _boxes_on(found: Detections, spot: tuple[int, int]) -> np.ndarray:
    """Tells for each detection whether its upright box holds the pixel."""
    bounds, centre = to_upright(found.polygons), np.add(spot, 0.5)
    return ((bounds[:, :2] <= centre) & (centre <= bounds[:, 2:])).all(1)


def _with_small(found: Detections, spot: tuple[int, int], seen: Detections) -> Detections:
    """Adds the best box that a second look has on its spot, if there is a likely one."""
    scores = np.minimum(seen.scores, _FOUND + _DISCOUNT * (seen.scores - _FOUND))
    seen = Detections(seen.polygons + spot - _SIDE // 2, seen.classes, scores)
    best = seen[np.flatnonzero(_boxes_on(seen, spot) & (scores > _FOUND))[:1]]
    if not len(best.scores):
        return found
    is_rival = polygon_iou(found.polygons, best.polygons)[:, 0] > _SAME_SHIP  # a dim hull's box stays
    both = Detections.join([found[~is_rival], best])
    return both[np.argsort(-both.scores, kind='stable')]


class SmallShipFinder:
    """Wraps a model of the amplitude, and gives it a second look at lone spots that it has not boxed.

    It is itself a :class:`~mmsar.inference.scene_search.Finder`.

    Args:
        finder: The model.
    """

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self.scaling, self.needs_phase = finder.scaling, finder.needs_phase
        self.workers, self.batch_size = finder.workers, finder.batch_size

    def _unboxed_spots(self, patch: Patch, found: Detections) -> list[tuple[int, int]]:
        sure = found.polygons[found.scores > _SURE]
        if (np.linalg.norm(sure[:, 1::2] - sure[:, :1], axis=2) > _LONG).any():
            return []
        spots = _lone_spots(patch, self.scaling)
        return [spot for spot in spots if not (found.scores[_boxes_on(found, spot)] > _FOUND).any()]

    def find(self, patches: Sequence[Patch], alone: bool) -> list[Detections]:
        """Finds the ships in each patch. The second looks, if there are any, take one more call of the model."""
        found = self._finder.find(patches, alone)
        spots = [
            (index, spot) for index, patch in enumerate(patches) for spot in self._unboxed_spots(patch, found[index])
        ]
        if spots:
            second_looks = self._finder.find([_around(patches[index], spot) for index, spot in spots], alone)
            for (index, spot), seen in zip(spots, second_looks, strict=True):
                found[index] = _with_small(found[index], spot, seen)
        return found
