"""The amplitude of the sea in a window, against which the window is scaled."""

import cv2
import numpy as np

from mmsar.io.sampling import blocks_of, median_of, sample_of

_SAMPLES = 8  # along each side of a cell
_SOLID = np.ones((3, 3), np.uint8)  # cells; an area that holds such a square is not a ship
_FAR_BELOW = 16  # 24 dB. Calm water is never so much darker than an even area of sea or of land.
_LAND = 2.5  # times the sea's level, from which the majority of a window is taken for land
_BRIGHTER = 2  # times the median, from which the cells with speckle may overrule it
_MOST_LOWERING = 4  # if the dark part was a slick after all, the rest is then still far from white


def _as_float(values: np.ndarray) -> np.ndarray:
    """An amplitude may still be in its file's integers. Only the samples are converted."""
    return values.astype(np.float32) if values.dtype.kind == 'u' else values


def clutter_level(amplitude: np.ndarray) -> float:
    """Returns the median of an array of amplitudes, leaving out the zeros of borders and gaps; or 1 if all are 0."""
    for values in (sample_of(amplitude), amplitude):
        values = _as_float(values)
        positive = values if values.min(initial=1) > 0 else values[values > 0]
        if positive.size:
            return median_of(positive)
    return 1.0


def _sorted_cells(amplitude: np.ndarray) -> np.ndarray:
    """Cuts a window into rows x columns cells, each with 64 samples in rising order."""
    step = 4 if amplitude.size > 512**2 else 2
    return np.sort(blocks_of(_as_float(amplitude[::step, ::step]), _SAMPLES))


def _cell_levels(cells: np.ndarray) -> np.ndarray:
    """Gives each cell the median of its samples above the window's floor, and 0 if it holds no speckle."""
    floor = cells.min(initial=np.inf, where=cells > 0)
    first_above = (cells > floor).argmax(-1, keepdims=True)
    middle = (first_above + cells.shape[-1] - 1) // 2
    different = (cells[..., 1:] != cells[..., :-1]).sum(-1, dtype=np.uint8) + 1
    return np.where(different > 4, np.take_along_axis(cells, middle, -1)[..., 0], 0)


def _is_open_sea(median: float, cells: np.ndarray) -> bool:
    """Whether too few cells may differ from the median for any correction to apply, as in most windows.

    If a cell's first five octiles rise from its least sample, it has speckle, and its level is between the third and
    the fifth. That is quicker to tell than the level itself.
    """
    octiles = cells[..., : 5 * _SAMPLES + 1 : _SAMPLES]
    has_speckle = (octiles[..., 1:] > octiles[..., :-1]).all(-1)
    is_sea = has_speckle & (octiles[..., 3] >= median / _LAND) & (octiles[..., 5] < _BRIGHTER * median)
    return bool(is_sea.size - np.count_nonzero(is_sea) <= min(is_sea.shape) // 4)


def _solid(cells: np.ndarray) -> np.ndarray:
    """Keeps those true cells that belong to an area too large for a ship."""
    return cv2.morphologyEx(cells.astype(np.uint8), cv2.MORPH_OPEN, _SOLID).view(bool)


def _lies_beside_a_border(cells: np.ndarray) -> bool:
    """Whether the true cells are what a border leaves of a window. A large ship fills less of the window's edge."""
    edge = np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])
    return bool(edge.mean() > 1 / 5 or cells.mean() > 1 / 4)


def _without_dark_fill(median: float, levels: np.ndarray) -> float:
    """Corrects the median where a border, a floor or fill has set it."""
    with_speckle = _solid(levels > 0)
    if not with_speckle.any():  # the floor is the sea, and ships are all that rises above it
        return median
    is_bright = _solid(levels > _FAR_BELOW * median)
    if _lies_beside_a_border(is_bright):
        low, middle, high = np.percentile(levels[is_bright], (10, 50, 90))
        if high < 1.6 * low:
            return float(middle)
    level = float(np.median(levels[with_speckle]))
    if level < _BRIGHTER * median:
        return median
    # A floor only a little below the rest may be a clipped sea beside land. A level between them serves both.
    return level if level > 8 * median else float(np.sqrt(level * median))


def sea_level(amplitude: np.ndarray, below_land: bool = False) -> float:
    """Estimates the sea's median amplitude. That is the window's own, unless something else covers most of it.

    Args:
        amplitude: H x W, with 0 where there are no data.
        below_land: If the window has a large part that is far darker than its median, take that for the sea.

    Returns:
        A positive level.
    """
    median = clutter_level(amplitude)
    if min(amplitude.shape) < 4 * _SAMPLES * 3:
        return median
    cells = _sorted_cells(amplitude)
    if _is_open_sea(median, cells):
        return median
    levels = _cell_levels(cells)
    level = _without_dark_fill(median, levels)
    if below_land:
        water = levels[_solid((levels > level / (2 * _FAR_BELOW)) & (levels < level / _LAND))]
        if len(water) > levels.size / 25:
            return max(float(np.median(water)), level / _MOST_LOWERING)
    return level
