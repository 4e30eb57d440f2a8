"""Detections as an analyst wants them: named, and measured on the ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyproj

from .georeference import Georeference
from .predictions import Detections

_EARTH = pyproj.Geod(ellps='WGS84')


@dataclass(frozen=True)
class Ship:
    """The fields from ``lon`` on are None for an image without a georeference."""

    label: str
    score: float
    polygon: list[list[float]]  # four corners, in the image's pixels
    x: float
    y: float
    lon: float | None = None
    lat: float | None = None
    length_m: float | None = None
    width_m: float | None = None
    axis_deg: float | None = None  # clockwise from true north, modulo 180: bow and stern look alike. None if upright.
    footprint: list[list[float]] | None = None  # the corners, as longitude and latitude


def _measure(polygons: np.ndarray, georeference: Georeference, oriented: bool) -> list[np.ndarray]:
    corners, centres = georeference.lonlat(polygons), georeference.lonlat(polygons.mean(1))
    bearings, _, metres = _EARTH.inv(*np.hstack([centres.repeat(4, 0), corners.reshape(-1, 2)]).T)
    local = (metres * np.exp(1j * np.radians(bearings))).reshape(-1, 4)  # north + i east
    sides = np.stack([local @ [-0.5, 0.5, 0.5, -0.5], local @ [-0.5, -0.5, 0.5, 0.5]], 1)
    # Pixels that are not square make the box a parallelogram on the ground. These are its principal axes.
    directions, lengths, _ = np.linalg.svd(np.stack([sides.real, sides.imag], 1))
    axes = np.degrees(np.arctan2(directions[:, 1, 0], directions[:, 0, 0])).round(2) % 180
    return [*centres.T, *lengths.T, axes if oriented else np.full(len(axes), None), corners]


def ships_of(
    found: Detections, classes: Sequence[str], georeference: Georeference | None, oriented: bool
) -> list[Ship]:
    columns = [found.scores, found.polygons, *found.polygons.mean(1).T]
    if georeference and len(found.scores):
        columns += _measure(found.polygons, georeference, oriented)
    rows: Any = zip(found.classes, *(column.tolist() for column in columns), strict=True)
    return [Ship(classes[index], *rest) for index, *rest in rows]
