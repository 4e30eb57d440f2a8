"""Ships that are too long for a network: where the pixels show one may be, the image is searched again, reduced."""

import math
from dataclasses import dataclass, field, replace

import cv2
import numpy as np
import shapely

from mmsar.geometry import from_rotated, polygon_areas, to_rotated
from mmsar.geometry.overlap import paired_iou, shared_areas
from mmsar.geometry.suppression import neighbours
from mmsar.io.raster import Raster
from mmsar.io.stack import Stack, Window
from mmsar.signal.resampling import block_means
from mmsar.structures import Detections

from .scene_search import Progress, SceneSearch

_LARGE = 200  # pixels, from which a bright area calls for a reduced pass
# Each reduction, with the length from which its ships count. The network does best on ships of about 100 pixels.
_PASSES = (4, 160), (8, 600), (16, 1200)
_BRIGHT_SHARE = 0.4  # of a ship's length that one bright area must span, since a dim part or a seam may break it
_TOO_LARGE = 250  # from which a box of the finer pass is only a piece, however sure
_STRETCH = 1.2  # of a large box along its axis, to take in a dim bow or stern
_STEP = 8  # between the pixels that are sampled for bright areas
_LEAST_CONTRAST = 3  # of a bright area's amplitude to the sea's
_NEARLY_WHITE = 180  # in an 8-bit picture this is bright, whatever the sea
# Each pair is for a ship that is too large for the finer pass, and for one that it could still have boxed.
_LEAST_SCORE = 0.4, 0.55  # of a large ship, which displaces the boxes on it
_COVERED = 0.25, 0.6  # of a smaller box, for it to be part of a large ship
_SAME_SHIP = 0.5  # the IoU at which both passes have boxed the whole
_ROWS_AT_ONCE = 256  # that are read and reduced
_SMOOTH = 0.28  # the change from one pixel to the next, over that across eight. At a sharp edge it is 0.35.


def _bright_areas(signal: np.ndarray, least_length: float, is_picture: bool) -> list[list[int]]:
    """Finds the bright areas of a window that have some length, each as its left, top, width and height."""
    samples = signal[::_STEP, ::_STEP]
    cells = cv2.blur(np.abs(samples) if np.iscomplexobj(samples) else samples.astype(np.float32), (3, 3))
    levels = np.sort(cells[::2, ::2], None)
    if not levels[0]:
        levels = levels[levels > 0]  # without the gaps in the data
    if not len(levels):
        return []
    sea, top = float(levels[len(levels) // 8]), float(levels[-min(len(levels), 4)])
    threshold = min(max(math.sqrt(sea * top), _LEAST_CONTRAST * sea), _NEARLY_WHITE if is_picture else math.inf)
    is_bright = cells > threshold
    if np.count_nonzero(is_bright) < least_length / _STEP * 2:  # too few for a ship
        return []
    areas = cv2.connectedComponentsWithStats(is_bright.view(np.uint8))[2][1:, :4] * _STEP
    return areas[np.hypot(areas[:, 2], areas[:, 3]) > least_length].tolist()


def _is_oversampled(signal: np.ndarray) -> bool:
    """Whether a window is so smooth, along both axes, that averaging 4 x 4 of its pixels would lose no detail."""
    for lines in (signal[:: 2 * _STEP], signal.T[:: 2 * _STEP]):
        amplitude = np.abs(lines).astype(np.float32)
        near, far = (np.linalg.norm(amplitude[:, lag:] - amplitude[:, :-lag]) for lag in (1, _STEP))
        if near >= _SMOOTH * far:
            return False
    return True


@dataclass
class _BrightAreas:
    """Collects those of an image, and notes whether any of them lies in a window with fine detail."""

    shape: tuple[int, int]
    is_picture: bool
    boxes: list[list[int]] = field(default_factory=list)  # x1, y1, x2, y2
    has_detail: bool = False

    def observe(self, window: Window, signal: np.ndarray) -> None:
        least_length = _LARGE * (0.95 if signal.shape == self.shape else 0.7)  # a tile may hold only half a ship
        areas = _bright_areas(signal, least_length, self.is_picture)
        for left, top, width, height in areas:
            left, top = left + window[1].start, top + window[0].start
            self.boxes.append([left, top, left + width, top + height])
        if areas and not self.has_detail and not _is_oversampled(signal):
            self.has_detail = True

    def longer_than(self, length: float) -> np.ndarray:
        boxes = np.reshape(self.boxes, (-1, 4))
        return boxes[np.linalg.norm(boxes[:, 2:] - boxes[:, :2], axis=1) > length]


@dataclass
class _Outside:
    """A land mask that leaves out all but some N x 4 upright boxes."""

    boxes: np.ndarray

    def covers(self, boxes: np.ndarray) -> np.ndarray:
        covered = np.ones(len(boxes), bool)
        covered[shapely.STRtree(shapely.box(*self.boxes.T)).query(shapely.box(*boxes.T))[0]] = False
        return covered

    def holds(self, points: np.ndarray) -> np.ndarray:
        return self.covers(np.hstack([points - 1, points + 1]))

    def is_dry(self, points: np.ndarray) -> np.ndarray:
        return np.zeros(len(points), bool)


def _reduced(raster: Raster, reduction: int) -> Raster:
    """Views an image's amplitude with blocks of pixels averaged. A picture stays a picture."""

    def means(rows: slice, columns: slice) -> np.ndarray:
        spans = (
            slice(span.start * reduction, min(span.stop * reduction, side))
            for span, side in zip((rows, columns), raster.shape, strict=True)
        )
        signal = raster.signal((next(spans), next(spans)))
        return block_means(np.abs(signal) if raster.is_complex else signal, reduction)

    def fetch(window: Window) -> np.ndarray:
        rows, columns = window
        step = _ROWS_AT_ONCE // reduction
        tops = range(rows.start, rows.stop, step)
        values = np.vstack([means(slice(top, min(top + step, rows.stop)), columns) for top in tops])
        return (values.round().astype(np.uint8) if raster.is_picture else values)[None]

    height, width = (math.ceil(side / reduction) for side in raster.shape)
    return Raster(Stack(1, (height, width), fetch, name=raster.name), units='amplitude')


def _with_large(found: Detections, large: Detections) -> Detections:
    """Puts each large ship in the place of its pieces. If both passes have boxed it whole, the surer box stays."""
    boxes = to_rotated(large.polygons)
    is_too_large = boxes[:, 2] > _TOO_LARGE
    boxes[is_too_large, 2] *= _STRETCH
    hulls = from_rotated(boxes)
    own, other = neighbours(hulls, found.polygons)
    pieces = found.polygons[other]
    is_same = paired_iou(large.polygons[own], pieces) > _SAME_SHIP
    is_surer = is_same & (found.scores[other] >= large.scores[own]) & ~is_too_large[own]
    least_shared = np.where(is_too_large[own], *_COVERED) * polygon_areas(pieces)
    is_piece = (is_same | (shared_areas(hulls[own], pieces) > least_shared)) & ~is_surer
    stays, is_new = np.ones(len(found.scores), bool), np.ones(len(large.scores), bool)
    stays[other[is_piece]], is_new[own[is_surer]] = False, False
    both = Detections.join([found[stays], large[is_new]])
    return both[np.argsort(-both.scores, kind='stable')]


def _lengths(found: Detections) -> np.ndarray:
    return to_rotated(found.polygons)[:, 2]


def _sure_and_longer(found: Detections, shortest: float) -> Detections:
    lengths = _lengths(found)
    return found[(lengths > shortest) & (found.scores > np.where(lengths > _TOO_LARGE, *_LEAST_SCORE))]


def _search_reduced(search: SceneSearch, reduction: int, mask: _Outside | None, alone: bool) -> Detections:
    """Returns what a reduced pass finds, in the pixels of the image itself."""
    seen = replace(search, raster=_reduced(search.raster, reduction), land=mask, observer=None).run(alone=alone)
    return replace(seen, polygons=seen.polygons * reduction)


def _with_reduced_passes(
    found: Detections, search: SceneSearch, areas: _BrightAreas, longest: float, alone: bool
) -> Detections:
    """Runs the passes that the bright areas are long enough for, and puts their ships among those of the first."""
    passes, large = [], []
    for reduction, shortest in _PASSES:
        boxes = areas.longer_than(_BRIGHT_SHARE * shortest)
        if not len(boxes) or shortest > min(longest, math.hypot(*search.raster.shape)):
            break
        seen = _search_reduced(search, reduction, _Outside(boxes / reduction) if areas.has_detail else None, alone)
        passes.append(seen[_lengths(seen) < longest])
        large.append(search.off_land(_sure_and_longer(passes[-1], shortest)))
    if not areas.has_detail and any((_lengths(ships) > _TOO_LARGE).any() for ships in large):
        # At its own size, an oversampled image shows the network its speckle as ships.
        found, large = search.off_land(passes[0]), large[1:]
    for ships in large:
        if len(ships.scores):
            found = _with_large(found, ships)
    return found


def search_all_sizes(
    search: SceneSearch, longest: float, progress: Progress | None = None, alone: bool = True
) -> Detections:
    """Runs a search, and then as many coarser ones as the image's bright areas call for.

    Args:
        search: That of the image at its own size.
        longest: The length of the longest ship to look for, in pixels.
        progress, alone: As for :meth:`SceneSearch.run`.

    Returns:
        The detections in the image's pixels, best first.
    """
    if longest < _LARGE or search.finder.needs_phase:  # averaging would ruin the phase
        return search.run(progress, alone)
    areas = _BrightAreas(search.raster.shape, search.raster.is_picture)

    def observe(window: Window, signal: np.ndarray, found: Detections) -> None:
        areas.observe(window, signal)
        if search.observer:
            search.observer(window, signal, found)

    found = replace(search, observer=observe).run(progress, alone)
    return _with_reduced_passes(found, search, areas, longest, alone) if areas.boxes else found
