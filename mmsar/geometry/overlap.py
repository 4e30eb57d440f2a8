"""Exact IoU of polygons."""

import numpy as np
import shapely

from .boxes import polygon_areas, to_upright


def _is_upright(polygons: np.ndarray) -> np.ndarray:
    return (polygons == np.roll(polygons, 1, 1)).any(2).all(1)


def polygon_iou(a: np.ndarray, b: np.ndarray, crowd: np.ndarray | None = None) -> np.ndarray:
    """The N x M IoU of two sets of polygons. Where ``crowd`` marks one of ``b``, the divisor is a's area."""
    bounds_a, bounds_b = to_upright(a)[:, None], to_upright(b)
    sides = np.minimum(bounds_a[..., 2:], bounds_b[:, 2:]) - np.maximum(bounds_a[..., :2], bounds_b[:, :2])
    shared = sides.clip(min=0).prod(-1)  # already the answer for two upright boxes, or two far apart
    rows, columns = np.nonzero((shared > 0) & ~(_is_upright(a)[:, None] & _is_upright(b)))
    if len(rows):
        shapes_a, shapes_b = (shapely.make_valid(shapely.polygons(side)) for side in (a, b))
        shared[rows, columns] = shapely.area(shapely.intersection(shapes_a[rows], shapes_b[columns]))
    area_a = polygon_areas(a)[:, None]
    whole = area_a + polygon_areas(b) - shared
    if crowd is not None:
        whole = np.where(crowd, area_a, whole)
    return np.divide(shared, whole, out=np.zeros_like(shared, float), where=whole > 0)
