"""Box conventions and exact overlaps, on NumPy and shapely."""

from .boxes import clip_polygons, from_rotated, from_upright, polygon_areas, to_rotated, to_upright
from .overlap import polygon_iou

__all__ = [
    'clip_polygons',
    'from_rotated',
    'from_upright',
    'polygon_areas',
    'polygon_iou',
    'to_rotated',
    'to_upright',
]
