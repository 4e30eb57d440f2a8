"""Detections as an analyst wants them: named, and measured on the ground."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike

from mmsar.io.earth import WGS84
from mmsar.io.georeference import Georeference
from mmsar.structures import Detections, Ship

from .hull import Hull, Target, bearing_of_axis


class Crop(NamedTuple):
    """The pixels around a detection, and where their top left corner is in the image."""

    signal: np.ndarray  # H x W, complex or linear amplitude, in which 0 means no data
    left: int
    top: int


def image_outline(georeference: Georeference, shape: tuple[int, int]) -> np.ndarray:
    """Follows the edge of an image on the ground.

    Args:
        georeference: The image's.
        shape: Its rows and columns.

    Returns:
        N x 2 longitudes and latitudes, in order. The first point is not repeated.
    """
    edge = shapely.box(0, 0, shape[1], shape[0]).exterior
    return georeference.lonlat(shapely.get_coordinates(edge.segmentize(edge.length / 64))[:-1])


def _metres_per_pixel(georeference: Georeference, centres: np.ndarray) -> np.ndarray:
    """Returns N x 2 x 2 matrices that turn a step (x, y) in pixels into metres (east, north)."""
    origins = georeference.lonlat(centres)
    columns = []
    for step in np.eye(2):
        bearings, _, metres = WGS84.inv(*origins.T.tolist(), *georeference.lonlat(centres + step).T.tolist())
        angles = np.radians(bearings)
        columns.append(np.column_stack([metres * np.sin(angles), metres * np.cos(angles)]))
    return np.stack(columns, -1)


def box_on_ground(polygon: np.ndarray, to_metres: np.ndarray) -> tuple[float, float, float]:
    """Returns the length, the width and the bearing of a box.

    Pixels that are not square make the box a parallelogram on the ground. These are its principal axes.
    """
    sides = polygon[[1, 3]] - polygon[0]
    directions, (length, width), _ = np.linalg.svd(to_metres @ sides.T)
    return float(length), float(width), bearing_of_axis(directions[:, 0])


def _with_hull(ship: Ship, hull: Hull | None) -> Ship:
    if hull is None:
        return ship
    axis = ship.axis_deg if hull.axis_deg is None else hull.axis_deg
    return replace(ship, length_m=hull.length_m, width_m=hull.width_m, axis_deg=axis)


def ships_of(
    found: Detections,
    classes: Sequence[str],
    georeference: Georeference | None,
    oriented: bool,
    crops: Sequence[Crop] | None = None,
    resolution_m: ArrayLike | None = None,
) -> list[Ship]:
    """Turns boxes into ships, with all that their pixels and the georeference tell.

    Args:
        found: N detections.
        classes: The names of the model's classes.
        georeference: Without one, a ship has no place and no size.
        oriented: Whether the boxes are turned to the hulls, and so give an axis where the pixels do not.
        crops: The pixels around each of the N boxes. Without them, the box stands for the hull.
        resolution_m: The resolution on the ground along x and y: one pair, or N x 2. By default it is judged from
            the pixels.

    Returns:
        The N ships, in the same order.
    """
    centres = found.polygons.mean(1)
    if georeference is not None and len(centres):
        places, corners = georeference.lonlat(centres), georeference.lonlat(found.polygons)
        to_metres = _metres_per_pixel(georeference, centres)
    resolutions = None if resolution_m is None else np.broadcast_to(resolution_m, centres.shape)

    ships = []
    for index, polygon in enumerate(found.polygons):
        x, y = centres[index].tolist()
        target = contrast = None
        if crops is not None:
            signal, left, top = crops[index]
            target = Target(signal, polygon - (left, top))
            contrast = target.contrast_db()
        label, score = classes[found.classes[index]], float(found.scores[index])
        ship = Ship(label, score, polygon.tolist(), x, y, contrast_db=contrast)
        if georeference is not None:
            lon, lat = places[index].tolist()
            length, width, axis = box_on_ground(polygon, to_metres[index])
            ship = replace(ship, lon=lon, lat=lat, footprint=corners[index].tolist())
            ship = replace(ship, box_length_m=length, box_width_m=width, axis_deg=axis if oriented else None)
            if target is None:
                ship = replace(ship, length_m=length, width_m=width)
            else:
                ship = _with_hull(
                    ship, target.hull(to_metres[index], None if resolutions is None else resolutions[index])
                )
        ships.append(ship)
    return ships
