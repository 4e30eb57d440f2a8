"""The size of a hull, from the pixels in and around its box.

A detector's box holds a ship's glare as well as the ship. Here the amplitude is resampled along and across the hull,
in metres, and the hull ends where its brightness falls to a share of its usual level.
"""

import math
from typing import NamedTuple

import numpy as np

from mmsar.io.sampling import median_of

_SHIP_MARGIN = 1  # pixels beyond the box that may still be ship
_SEA_GAP, _SEA_REACH = 2, 32  # the sea is what lies between these distances from the box, in pixels
_LEAST_SEA = 16  # pixels
_COARSEST = 3.0  # pixels in a resolution cell, when that is judged from the speckle
_MOST_SAMPLES = 400  # along a side of the resampled hull
_USUAL_ASPECT = 6  # a ship's length over its beam
_CELLS_FOR_WIDTH = 2  # resolution cells that a usual beam must span, if it is to be measured
_CELLS_FOR_AXIS = 2  # and that the length must span, if the hull is to have a direction


class Calibration(NamedTuple):
    """The two constants that are fitted to AIS, by ``tools/benchmarks/hulls.py``."""

    edge: float  # the hull ends at this share of its usual amplitude above the sea
    blur: float  # the resolution cells by which the radar lengthens it


CALIBRATION = Calibration(edge=0.5, blur=0.3)


class Hull(NamedTuple):
    """A hull on the ground."""

    length_m: float
    width_m: float | None
    axis_deg: float | None  # clockwise from north, modulo 180


def bearing_of_axis(direction: np.ndarray) -> float:
    """Returns the bearing of a vector (east, north) in degrees, modulo 180."""
    return round(float(np.degrees(np.arctan2(*direction))), 2) % 180


def beyond_box(polygon: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Returns how far each pixel's centre is past the sides of a box: H x W, and negative inside it."""
    corners = polygon.tolist()  # so few numbers are quicker in Python
    centre_x, centre_y = (sum(values) / 4 for values in zip(*corners, strict=True))
    sides = [(corners[index][0] - corners[0][0], corners[index][1] - corners[0][1]) for index in (1, 3)]
    rows, columns = np.arange(shape[0])[:, None] + (0.5 - centre_y), np.arange(shape[1]) + (0.5 - centre_x)
    distances = []
    for (side_x, side_y), (other_x, other_y) in (sides, sides[::-1]):
        length = max(math.hypot(side_x, side_y), 1e-9)
        normal_x, normal_y = -side_y / length, side_x / length
        offsets = (columns * normal_x).astype(np.float32) + (rows * normal_y).astype(np.float32)
        distances.append(np.abs(offsets) - abs(other_x * normal_x + other_y * normal_y) / 2)
    return np.maximum(*distances)


def _principal_axes(places: np.ndarray, brightness: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Returns the centre of N x 2 pixels of a hull, and unit vectors along and across it.

    The brightest tenth count alike, so that the side lobes of one strong reflector do not set the direction.
    """
    cap = np.percentile(brightness, 90) or brightness.max()
    weights = (np.minimum(brightness / cap, 1) - 0.5).clip(min=0)
    centre = np.average(places, 0, weights)
    offsets = places - centre
    across, along = np.linalg.eigh((weights * offsets.T) @ offsets).eigenvectors.T
    return centre, along, across


def _interpolate(values: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Samples H x W values bilinearly at ... x 2 pixel coordinates. Beyond the array they are 0."""
    padded = np.pad(values, (1, 2))
    x = np.clip(points[..., 0] + 0.5, 0, values.shape[1] + 1)
    y = np.clip(points[..., 1] + 0.5, 0, values.shape[0] + 1)
    column, row = x.astype(int), y.astype(int)
    right, down = x - column, y - row
    upper = padded[row, column] * (1 - right) + padded[row, column + 1] * right
    lower = padded[row + 1, column] * (1 - right) + padded[row + 1, column + 1] * right
    return upper * (1 - down) + lower * down


def _usual_level(profile: np.ndarray) -> float:
    """Returns the median of a profile where it is above its mean. Neither a faint smear nor one glint moves that."""
    return float(np.median(profile[profile >= profile.mean()]))


def _extent(profile: np.ndarray, step: float, level: float) -> float:
    """Returns the distance between the outermost crossings of a level."""
    padded = np.pad(profile, 1)
    first, last = np.flatnonzero(padded >= level)[[0, -1]]
    before = (padded[first] - level) / (padded[first] - padded[first - 1])
    after = (padded[last] - level) / (padded[last] - padded[last + 1])
    return float((last - first + before + after) * step)


class Target:
    """A detection's pixels, parted into the ship and the sea around it.

    Args:
        signal: H x W, complex or linear amplitude, in which 0 means no data.
        polygon: The 4 x 2 corners of the box, in the pixels of ``signal``.
    """

    def __init__(self, signal: np.ndarray, polygon: np.ndarray) -> None:
        xs, ys = polygon.T.tolist()
        left, top = (int(max(min(values) - _SEA_REACH, 0)) for values in (xs, ys))
        right, bottom = (int(max(max(values) + _SEA_REACH, 0)) for values in (xs, ys))
        self.amplitude = amplitude = np.abs(signal[top:bottom, left:right])
        self.is_ship, self.is_sea = np.zeros(amplitude.shape, bool), amplitude > 0
        # Only the pixels near the box need measuring, since all others are sea.
        rows, columns = (
            slice(int(max(min(values) - start - 2 * _SEA_GAP, 0)), int(max(max(values) - start + 2 * _SEA_GAP, 0)))
            for values, start in ((ys, top), (xs, left))
        )
        has_data = self.is_sea[rows, columns]
        distances = beyond_box(polygon - (left + columns.start, top + rows.start), has_data.shape)
        self.is_ship[rows, columns] = has_data & (distances < _SHIP_MARGIN)
        self.is_sea[rows, columns] = has_data & (distances > _SEA_GAP)
        sea = amplitude[self.is_sea]
        self.has_sea = len(sea) >= _LEAST_SEA
        self.sea_level = median_of(sea) if self.has_sea else 0.0

    def contrast_db(self) -> float | None:
        """Returns the power of the ship's brightest pixel over the sea's median, or None if either is missing."""
        ship = self.amplitude[self.is_ship]
        if not self.has_sea or not len(ship):
            return None
        return 20 * math.log10(float(ship.max()) / self.sea_level)

    def resolution_px(self) -> np.ndarray:
        """Returns the resolution along x and y in pixels, judged by the grain of the sea's speckle.

        Under a Gaussian response that is r pixels wide at half power, the powers of pixels d apart correlate as
        ``exp(-2 ln 2 (d / r)^2)``. Neighbours are compared with pixels four apart, so that waves count for little.
        """
        sea = np.where(self.is_sea, self.amplitude.astype(np.float64), np.nan)
        resolution = np.ones(2)
        for axis, lines in enumerate((sea, sea.T)):
            near, far = (np.abs(lines[:, lag:] - lines[:, :-lag]) for lag in (1, 4))
            near, far = near[np.isfinite(near)], far[np.isfinite(far)]
            if min(len(near), len(far)) >= _LEAST_SEA and np.median(far) > 0:
                correlation = np.clip(1 - (np.median(near) / np.median(far)) ** 2, 0.01, 0.99)
                resolution[axis] = np.sqrt(-2 * np.log(2) / np.log(correlation))
        return resolution.clip(1, _COARSEST)

    def hull(
        self, to_metres: np.ndarray, resolution_m: np.ndarray | None = None, calibration: Calibration = CALIBRATION
    ) -> Hull | None:
        """Measures the hull.

        Args:
            to_metres: The 2 x 2 matrix that turns a step (x, y) in pixels into metres (east, north).
            resolution_m: The resolution on the ground along x and y. By default it is judged from the sea.
            calibration: For a benchmark that tries others.

        Returns:
            The hull, or None if nothing in the box is brighter than the sea.
        """
        excess = np.where(self.is_ship, self.amplitude.astype(np.float64) - self.sea_level, 0).clip(min=0)
        if not excess.any():
            return None
        spacing = np.linalg.norm(to_metres, axis=0)
        resolution_px = self.resolution_px() if resolution_m is None else np.maximum(resolution_m / spacing, 1)
        cell = to_metres * resolution_px  # its columns are the sides of a resolution cell, in metres east and north

        rows, columns = np.nonzero(self.is_ship)
        places = np.column_stack([columns + 0.5, rows + 0.5]) @ to_metres.T
        centre, along, across = _principal_axes(places, excess[rows, columns])
        cell_along, cell_across = float(np.linalg.norm(along @ cell)), float(np.linalg.norm(across @ cell))

        reach = np.abs((places - centre) @ np.column_stack([along, across])).max(0) + spacing.max()
        step = max(spacing.min() / 2, 2 * reach.max() / _MOST_SAMPLES)
        steps_along, steps_across = (np.arange(-side, side, step) for side in reach)
        grid = centre + steps_along[:, None, None] * along + steps_across[:, None] * across
        upright = _interpolate(excess, grid @ np.linalg.inv(to_metres).T)  # bow to stern x side to side
        if not upright.any():
            return None

        lengthwise, crosswise = upright.sum(1), upright.sum(0)
        extent = _extent(lengthwise, step, calibration.edge * _usual_level(lengthwise))
        length = max(extent - calibration.blur * cell_along, cell_along / 2)
        width = axis = None
        if length / _USUAL_ASPECT >= _CELLS_FOR_WIDTH * cell_across:
            blurred = _extent(crosswise, step, crosswise.max() / 2)
            width = min(float(np.sqrt(max(blurred**2 - cell_across**2, cell_across**2))), length)
        if length >= _CELLS_FOR_AXIS * cell_along:
            axis = bearing_of_axis(along)
        return Hull(length, width, axis)
