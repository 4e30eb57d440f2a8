"""At which sizes an image is searched, from the size of its pixels."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mmsar.io.earth import to_space
from mmsar.io.georeference import Georeference

_LONGEST_SHIP_PX, _LONGEST_SHIP_M = 2000, 500
_COARSEST_PIXEL_M = 16  # as the model is shown it. Beyond this a cargo ship is a few pixels long.
_MOST_ZOOM = 4
_FINEST_PIXEL_M = 2  # at which a spot of a few pixels may still be a ship


class SearchPlan(NamedTuple):
    """The sizes at which one image is searched."""

    zoom: float  # of the first pass
    longest: float  # the length in pixels of the longest ship for reduced passes to look for
    enlarges_spots: bool  # whether lone bright spots get a second look


@dataclass(frozen=True)
class ZoomRule:
    """How a detector chooses its zoom.

    Args:
        fixed: The user's zoom, which overrules all else.
        enlarges: Whether the model is known to gain from seeing coarse pixels and lone spots enlarged. One that was
            trained on such small ships would not.
    """

    fixed: float | None = None
    enlarges: bool = False

    def choose(self, georeference: Georeference | None, shape: tuple[int, int]) -> SearchPlan:
        """Decides for one image.

        Args:
            georeference: The image's, if it has one.
            shape: Its height and width.

        Returns:
            The plan for its search.
        """
        if self.fixed:
            return SearchPlan(self.fixed, 0, False)
        if georeference is None:
            return SearchPlan(1, _LONGEST_SHIP_PX, self.enlarges)
        points = np.divide(shape[::-1], 2) + np.array([[0, 0], [1, 0], [0, 1]])
        centre, *beside = to_space(georeference.lonlat(points))
        pixel_m = float(np.linalg.norm(beside - centre, axis=1).min())
        zoom = min(math.ceil(pixel_m / _COARSEST_PIXEL_M), _MOST_ZOOM) if self.enlarges else 1
        return SearchPlan(zoom, _LONGEST_SHIP_M / pixel_m, self.enlarges and zoom == 1 and pixel_m >= _FINEST_PIXEL_M)
