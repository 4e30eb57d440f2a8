"""From pixels to places on Earth."""

import re
from collections.abc import Callable
from functools import partial

import numpy as np
import pyproj
import rasterio
from rasterio.control import GroundControlPoint
from rasterio.errors import RasterioError
from rasterio.transform import AffineTransformer, GCPTransformer, RPCTransformer, TransformerBase

from mmsar.errors import InputError

_BURST_MARKS = re.compile(r's1[a-z][-_](iw|ew)\d?[-_]slc|sentinel-1[a-z] (iw|ew) slc', re.IGNORECASE)
_LARGEST_PIXEL = 0.5  # degrees; tools that must write a georeference make one up with a pixel of 1
_MOST_CONTROL_POINTS = 2000  # a spline's cost grows as the cube; a Sentinel-1 scene has 210


def wrap(longitudes: np.ndarray, around: float | np.ndarray = 0.0) -> np.ndarray:
    """The same meridians, within 180 degrees of ``around``."""
    return longitudes - 360 * np.floor((longitudes - around + 180) / 360)


def reproject(transformer: pyproj.Transformer, points: np.ndarray) -> np.ndarray:
    """N x 2 points. pyproj is given lists, since it takes an array of one for a scalar."""
    x, y = points.T.tolist()
    return np.column_stack(transformer.transform(x, y))


def refuse_bursts(dataset: rasterio.DatasetReader) -> None:
    """A Sentinel-1 IW or EW SLC stacks bursts that overlap on the ground, and no one map holds for them all."""
    tags = dataset.tags()
    names = [re.split(r'[/\\]', name)[-1] for name in (dataset.name, *dataset.files)]
    product = f's1a_{tags.get("MODE")}_{tags.get("PRODUCT_TYPE")}'  # the tags of a SAFE
    marked = any(map(_BURST_MARKS.search, [*names, product, tags.get('TIFFTAG_IMAGEDESCRIPTION', '')]))
    # Processors keep the product's name, and add to it what they did.
    processed = re.search('deb|_tc|geocoded', names[0], re.IGNORECASE) or not dataset.transform.is_identity
    if marked and not processed:
        raise InputError(
            f'{dataset.name} is a Sentinel-1 SLC in overlapping bursts, which show a ship twice. Deburst it first '
            "(SNAP's TOPSAR-Deburst) into a file with 'deb' in its name, or use the GRD product."
        )


def _spline(points: list[GroundControlPoint], is_geographic: bool) -> Callable[[], TransformerBase]:
    points = list({(point.row, point.col): point for point in points}.values())
    if len(points) > _MOST_CONTROL_POINTS:
        chosen = np.random.default_rng(0).choice(len(points), _MOST_CONTROL_POINTS, replace=False)
        points = [points[index] for index in chosen]
    xs = np.array([point.x for point in points])
    xs = wrap(xs, xs[0]) if is_geographic else xs  # or the spline would go round the far side of the Earth
    points = [GroundControlPoint(point.row, point.col, x, point.y) for point, x in zip(points, xs, strict=True)]
    return partial(GCPTransformer, points, tps=True)


class Georeference:
    def __init__(self, transformer: TransformerBase, crs: pyproj.CRS) -> None:
        self._transformer = transformer
        self._to_wgs84 = pyproj.Transformer.from_crs(crs, 'EPSG:4326', always_xy=True)

    def lonlat(self, points: np.ndarray) -> np.ndarray:
        """From ... x 2 pixel coordinates to WGS 84, with longitudes from -180 to 180."""
        columns, rows = points.reshape(-1, 2).T
        if not len(rows):
            return np.empty(points.shape)
        lon, lat = reproject(self._to_wgs84, np.column_stack(self._transformer.xy(rows, columns, offset='ul'))).T
        return np.stack([wrap(lon), lat], -1).reshape(points.shape)

    @classmethod
    def of(cls, dataset: rasterio.DatasetReader | None) -> 'Georeference | None':
        """By the first of an affine transform, control points and RPCs that puts the image on Earth."""
        if dataset is None:
            return None
        ways: list[tuple[Callable[[], TransformerBase], object]] = []
        crs, transform, (points, points_crs) = dataset.crs, dataset.transform, dataset.gcps
        if crs and not transform.is_identity and not (crs.is_geographic and max(dataset.res) > _LARGEST_PIXEL):
            ways.append((partial(AffineTransformer, transform), crs))
        if points_crs and len(points) >= 3 and np.linalg.matrix_rank([(each.row, each.col, 1) for each in points]) == 3:
            ways.append((_spline(points, points_crs.is_geographic), points_crs))
        if dataset.rpcs:
            ways.append((partial(RPCTransformer, dataset.rpcs, RPC_PIXEL_ERROR_THRESHOLD=0.001), 'EPSG:4326'))
        for make, crs in ways:
            try:
                found = cls(make(), pyproj.CRS.from_user_input(crs))
                places = found.lonlat(np.array([[0.5, 0.5], [0.6, 0.6]]) * dataset.shape[::-1])
            except (pyproj.exceptions.ProjError, RasterioError):  # such as a local grid, which is tied to no datum
                continue
            if (np.abs(places) <= (180, 90)).all() and (places[0] != places[1]).any():
                return found
        return None
