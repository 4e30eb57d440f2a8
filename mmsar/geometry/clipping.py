"""Cutting boxes at an image's edges.

Every training window cuts a few boxes. For four corners, plain Python is many times as fast as NumPy or shapely, so a
point is a complex number x + iy here, and dividing by a unit heading turns it into a box's own axes.
"""

from collections.abc import Iterator

import numpy as np

Outline = list[complex]


def _edges(outline: Outline) -> Iterator[tuple[complex, complex]]:
    return zip(outline, outline[1:] + outline[:1], strict=True)


def _area(outline: Outline) -> float:
    return abs(sum((start.conjugate() * end).imag for start, end in _edges(outline))) / 2


def _part_behind(outline: Outline, normal: complex, limit: float) -> Outline:
    """The part that reaches no further than ``limit`` in the direction ``normal``, after Sutherland and Hodgman."""
    part = []
    for start, end in _edges(outline):
        start_excess, end_excess = (start / normal).real - limit, (end / normal).real - limit
        if start_excess <= 0:
            part.append(start)
        if start_excess * end_excess < 0:
            part.append(start + (end - start) * start_excess / (start_excess - end_excess))
    return part


def _bounds_along(outline: Outline, heading: complex) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of an outline, in the axes of a heading."""
    turned = [point / heading for point in outline]
    xs, ys = [point.real for point in turned], [point.imag for point in turned]
    return min(xs), min(ys), max(xs), max(ys)


def _box_around(outline: Outline, heading: complex) -> Outline:
    left, top, right, bottom = _bounds_along(outline, heading)
    return [complex(x, y) * heading for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]


def _box_area(outline: Outline, heading: complex) -> float:
    left, top, right, bottom = _bounds_along(outline, heading)
    return (right - left) * (bottom - top)


def _heading_of(outline: Outline) -> complex:
    """The direction of one side of the smallest rectangle around an outline."""
    headings = [(end - start) / abs(end - start) for start, end in _edges(outline) if start != end]
    return min(headings, key=lambda heading: _box_area(outline, heading))


def clip_polygons(polygons: np.ndarray, width: float, height: float) -> tuple[np.ndarray, np.ndarray]:
    """Shrinks each box, at its own angle, to the part inside an image.

    Args:
        polygons: N x 4 x 2 corners.
        width: The image's width.
        height: The image's height.

    Returns:
        The N x 4 x 2 boxes, and the N shares of their areas that were inside. A box that is all outside is unchanged.
    """
    clipped, visible = polygons.copy(), np.zeros(len(polygons))
    extents = zip(polygons.min(1).tolist(), polygons.max(1).tolist(), strict=True)
    for index, ((left, top), (right, bottom)) in enumerate(extents):
        if left >= 0 and top >= 0 and right <= width and bottom <= height:
            visible[index] = 1
        elif right > 0 and bottom > 0 and left < width and top < height:
            whole = part = [complex(x, y) for x, y in polygons[index].tolist()]
            for normal, limit in ((-1, 0), (-1j, 0), (1, width), (1j, height)):
                part = _part_behind(part, normal, limit)
            if _area(whole) > 0 and _area(part) > 0:
                clipped[index] = [(corner.real, corner.imag) for corner in _box_around(part, _heading_of(whole))]
                visible[index] = _area(part) / _area(whole)
    return clipped, visible
