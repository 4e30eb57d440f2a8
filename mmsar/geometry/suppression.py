"""Greedy non-maximum suppression of polygons, in time that follows the number of neighbours."""

from collections.abc import Callable

import numpy as np
import shapely

from .boxes import to_upright
from .overlap import paired_iou

PairRule = Callable[[np.ndarray, np.ndarray], np.ndarray]


def neighbours(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """2 x P: the indices of the pairs of polygons whose bounds meet."""
    first, second = (shapely.box(*to_upright(polygons).T) for polygons in (a, b))
    return shapely.STRtree(second).query(first)


def suppress(
    polygons: np.ndarray, threshold: float, rivals: PairRule | None = None, overlap: PairRule = paired_iou
) -> np.ndarray:
    """The indices to keep of polygons that are sorted best first.

    ``rivals`` says, from two arrays of indices, which pairs may suppress each other. By default all may.
    ``overlap`` measures pairs of polygons, for the threshold.
    """
    better, worse = neighbours(polygons, polygons)
    pairs = better < worse if rivals is None else (better < worse) & rivals(better, worse)
    better, worse = better[pairs], worse[pairs]
    alive = np.ones(len(polygons), bool)
    # Each round settles every polygon that no unsettled one outranks. A suppressed one is never measured again.
    while len(better):
        outranked = np.zeros_like(alive)
        outranked[worse] = True
        due = ~outranked[better]
        alive[worse[due][overlap(polygons[better[due]], polygons[worse[due]]) > threshold]] = False
        left = ~due & alive[better] & alive[worse]
        better, worse = better[left], worse[left]
    return np.flatnonzero(alive)
