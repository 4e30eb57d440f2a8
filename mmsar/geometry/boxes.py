"""The three forms of a box, defined here once.

Coordinates are continuous: pixel (row r, column c) covers x from c to c + 1 and y from r to r + 1.
In SLC data x is range and y is azimuth. ::

    +---------------> x       polygon  N x 4 x 2  the corners in order, either way round
    |   0 `-.  w              upright  N x 4      x1, y1, x2, y2
    |  /     `-. 1            rotated  N x 5      cx, cy, w, h, angle (MMRotate's convention)
    | 3 `-.     / h
    v      `-. 2              The angle turns from the x axis to the side w, clockwise on the
    y                         screen, in radians.
"""

import numpy as np

_UNIT_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


def _axes(angles: np.ndarray) -> np.ndarray:
    """... x 2 x 2: the unit vectors along w and along h, as rows."""
    cos, sin = np.cos(angles), np.sin(angles)
    axes = np.empty((*angles.shape, 2, 2), cos.dtype)  # for a few boxes, quicker than np.stack
    axes[..., 0, 0], axes[..., 0, 1], axes[..., 1, 0], axes[..., 1, 1] = cos, sin, -sin, cos
    return axes


def _enclose(points: np.ndarray, angles: np.ndarray) -> np.ndarray:
    """The rotated boxes that bound ... x P x 2 points at the given angles."""
    axes = _axes(angles)
    local = points @ axes.swapaxes(-1, -2)
    low, high = local.min(-2), local.max(-2)
    centres = ((low + high)[..., None, :] / 2 @ axes)[..., 0, :]
    return np.concatenate([centres, high - low, angles[..., None]], -1)


def from_upright(boxes: np.ndarray) -> np.ndarray:
    """Converts upright boxes to polygons.

    Args:
        boxes: N x 4.

    Returns:
        N x 4 x 2 corners, clockwise from the top left.
    """
    return boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)


def from_rotated(boxes: np.ndarray) -> np.ndarray:
    """Converts rotated boxes to polygons.

    Args:
        boxes: N x 5.

    Returns:
        N x 4 x 2 corners, numbered as in the drawing above.
    """
    return boxes[:, None, :2] + (_UNIT_CORNERS * boxes[:, None, 2:4]) @ _axes(boxes[:, 4])


def as_polygons(boxes: np.ndarray) -> np.ndarray:
    """Converts boxes of any form to polygons.

    Args:
        boxes: N x 4 upright boxes, N x 5 rotated ones, or N x 8 corners.

    Returns:
        N x 4 x 2 corners.
    """
    if boxes.shape[1] == 8:
        return boxes.reshape(-1, 4, 2)
    return from_upright(boxes) if boxes.shape[1] == 4 else from_rotated(boxes)


def unscale(boxes: np.ndarray, scale: tuple[float, float], shape: tuple[int, int]) -> np.ndarray:
    """Undoes the resizing of an image.

    Args:
        boxes: N x 4 or N x 5, in the resized image.
        scale: The factors of the resizing, in x and y.
        shape: The height and the width of the original image. Upright boxes are clipped to it.

    Returns:
        The boxes in the original image.
    """
    if boxes.shape[1] == 4:
        return (boxes / [*scale, *scale]).clip(0, [*shape[::-1], *shape[::-1]])
    mean = (scale[0] * scale[1]) ** 0.5  # the two differ only by the rounding of the image's size
    return boxes / [*scale, mean, mean, 1]


def to_upright(polygons: np.ndarray) -> np.ndarray:
    """Finds the upright box around each polygon.

    Args:
        polygons: N x 4 x 2 corners.

    Returns:
        N x 4 boxes.
    """
    return np.concatenate([polygons.min(1), polygons.max(1)], 1)


def to_rotated(polygons: np.ndarray) -> np.ndarray:
    """Finds the smallest rectangle around each convex polygon.

    Args:
        polygons: N x 4 x 2 corners.

    Returns:
        N x 5 boxes, with w >= h and the angle in [-pi/2, pi/2).
    """
    edges = np.roll(polygons, -1, 1) - polygons
    candidates = _enclose(polygons[:, None], np.arctan2(edges[..., 1], edges[..., 0]))
    boxes = candidates[np.arange(len(polygons)), candidates[..., 2:4].prod(-1).argmin(1)]
    angles = boxes[:, 4] + np.pi / 2 * (boxes[:, 2] < boxes[:, 3])
    return np.column_stack([boxes[:, :2], -np.sort(-boxes[:, 2:4]), (angles + np.pi / 2) % np.pi - np.pi / 2])


def polygon_areas(polygons: np.ndarray) -> np.ndarray:
    """Computes areas, from the cross product of the diagonals.

    Args:
        polygons: N x 4 x 2 corners.

    Returns:
        N areas in square pixels.
    """
    first, second = polygons[:, 2] - polygons[:, 0], polygons[:, 3] - polygons[:, 1]
    return np.abs(first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]) / 2
