"""Greedy non-maximum suppression of polygons, in time that follows the number of neighbours."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from .boxes import to_upright
from .overlap import paired_iou

PairRule = Callable[[np.ndarray, np.ndarray], np.ndarray]

_PAIRS_WITHOUT_TREE = 100**2  # up to here it is quicker to try them all


def neighbours(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Find the pairs of polygons whose bounding boxes meet.

    Args:
        a: N x 4 x 2 polygons.
        b: M x 4 x 2 polygons.

    Returns:
        2 x P: the index into ``a`` and the index into ``b`` of each pair.
    """
    upright_a = to_upright(a)
    upright_b = upright_a if b is a else to_upright(b)
    if len(a) * len(b) <= _PAIRS_WITHOUT_TREE:
        own, other = upright_a.T[..., None], upright_b.T[:, None]
        return np.array(((own[:2] <= other[2:]) & (own[2:] >= other[:2])).all(0).nonzero())
    bounds_a = shapely.box(*upright_a.T)
    bounds_b = bounds_a if b is a else shapely.box(*upright_b.T)
    return shapely.STRtree(bounds_b).query(bounds_a)


def suppress(
    polygons: np.ndarray, threshold: float, rivals: PairRule | None = None, overlap: PairRule = paired_iou
) -> np.ndarray:
    """Drop each polygon that overlaps a better one which is kept.

    Args:
        polygons: N x 4 x 2, sorted best first.
        threshold: The largest overlap that two kept polygons may have.
        rivals: From two arrays of P indices to P booleans: which pairs may suppress each other. By default all may.
        overlap: From two arrays of P polygons to their P overlaps.

    Returns:
        The indices of the kept polygons, best first.
    """
    better, worse = neighbours(polygons, polygons)
    competing = better < worse
    if rivals is not None:
        competing &= rivals(better, worse)

    def too_close(better: np.ndarray, worse: np.ndarray) -> np.ndarray:
        return overlap(polygons[better], polygons[worse]) > threshold

    kept = np.ones(len(polygons), bool)
    suppress_pairs(kept, better[competing], worse[competing], too_close)
    return np.flatnonzero(kept)


def suppress_pairs(kept: Any, better: Any, worse: Any, too_close: Callable[[Any, Any], Any]) -> None:
    """Run greedy suppression on the pairs that may overlap. The arrays are all NumPy's, or all torch's on one device.

    Args:
        kept: N booleans, all true. Those of the suppressed boxes are set to false.
        better: The index of the better box of each of P pairs.
        worse: The index of the other.
        too_close: From the indices of some better and worse boxes to booleans: which of the worse ones must go.
    """
    # A box that has no better neighbour left is certainly kept. Each round lets all of those suppress their
    # neighbours, and then forgets the pairs that are settled. So a suppressed box is never measured again.
    while len(better):
        has_better = kept & False
        has_better[worse] = True
        waiting = has_better[better]
        winners, challengers = better[~waiting], worse[~waiting]
        kept[challengers[too_close(winners, challengers)]] = False
        unsettled = waiting & kept[better] & kept[worse]
        better, worse = better[unsettled], worse[unsettled]
