"""The parts of an image that a search leaves out: land, and all that lies outside the area of interest."""

from dataclasses import dataclass

import numpy as np
import shapely

from mmsar.io.areas import area_within, polygons_of
from mmsar.io.scenes import PlainImage, SceneImage
from mmsar.maritime.land_mask import Land
from mmsar.maritime.measurement import image_outline

_STEP_DEGREES = 0.01  # lines are cut into pieces this long, so that they bend as they should in the image
_SAMPLES_ACROSS = 64


def ground_of(image: SceneImage) -> shapely.Geometry:
    """Finds the area that an image covers.

    Args:
        image: It must have a georeference.

    Returns:
        Polygons with longitudes from -180 to 180.
    """
    return area_within(outline_of(image))


def outline_of(image: SceneImage) -> np.ndarray:
    """Finds the ring around an image on the ground. That of a product leaves out its empty borders.

    Args:
        image: It must have a georeference.

    Returns:
        N x 2 longitudes and latitudes.
    """
    assert image.georeference
    if isinstance(image, PlainImage):
        return image_outline(image.georeference, image.shape)
    return image.georeference.lonlat(image.outline)


def area_in_pixels(area: shapely.Geometry, image: SceneImage) -> shapely.Geometry:
    """Finds the part of an area that lies on an image.

    Args:
        area: Polygons in degrees.
        image: It must have a georeference.

    Returns:
        Polygons in the image's pixels. They are empty if the area misses the image.
    """
    assert image.georeference
    near = polygons_of(area & ground_of(image))
    if near.is_empty:
        return near
    parts = shapely.transform(shapely.get_parts(near.segmentize(_STEP_DEGREES)), image.georeference.pixels)
    whole = shapely.union_all(shapely.buffer(parts, 0.01))  # which closes the cut at the antimeridian
    return polygons_of(whole & shapely.box(0, 0, image.shape[1], image.shape[0]))


@dataclass
class Exclusion:
    """Is a :class:`~mmsar.maritime.land_mask.Land` to the search, and counts the detections that land drops.

    Attributes:
        land: None if no land is left out.
        area: The area of interest in the image's pixels, or None for the whole image.
    """

    land: Land | None
    area: shapely.Geometry | None
    dropped_on_land: int = 0

    def __post_init__(self) -> None:
        shapely.prepare(self.area)

    def _outside(self, points: np.ndarray) -> np.ndarray:
        if self.area is None:
            return np.zeros(len(points), bool)
        return ~shapely.intersects_xy(self.area, points)

    def on_land(self, points: np.ndarray) -> np.ndarray:
        """Tells for each of N x 2 points whether a ship there would be dropped for being on land."""
        return self.land.holds(points) if self.land and len(points) else np.zeros(len(points), bool)

    def holds(self, points: np.ndarray) -> np.ndarray:
        outside, on_land = self._outside(points), self.on_land(points)
        self.dropped_on_land += int(np.count_nonzero(on_land & ~outside))
        return outside | on_land

    def covers(self, boxes: np.ndarray) -> np.ndarray:
        covered = self.land.covers(boxes) if self.land else np.zeros(len(boxes), bool)
        if self.area is None:
            return covered
        return covered | ~shapely.intersects(self.area, shapely.box(*boxes.T))

    def is_dry(self, points: np.ndarray) -> np.ndarray:
        return self.land.is_dry(points) if self.land else np.zeros(len(points), bool)

    def pixel_counts(self, shape: tuple[int, int]) -> tuple[float, float]:
        """How many pixels lie in the area of interest, and about how many of those are left out as land."""
        if self.land is None:
            return shape[0] * shape[1] if self.area is None else self.area.area, 0.0
        area = shapely.box(0, 0, shape[1], shape[0]) if self.area is None else self.area
        left, top, right, bottom = area.bounds
        steps = (np.arange(_SAMPLES_ACROSS) + 0.5) / _SAMPLES_ACROSS
        points = np.stack(np.meshgrid(left + steps * (right - left), top + steps * (bottom - top)), -1).reshape(-1, 2)
        points = points[~self._outside(points)]
        return area.area, area.area * float(self.on_land(points).mean()) if len(points) else 0.0
