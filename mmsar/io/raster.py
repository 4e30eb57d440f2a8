"""The one reader of SAR images."""

import struct
import warnings
from os import PathLike
from pathlib import Path
from typing import Literal

import numpy as np
import rasterio
import tifffile
from rasterio.enums import ColorInterp
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from mmsar.errors import InputError

Bands = Literal['iq'] | int | None
TIFF_SUFFIXES = ('.tif', '.tiff')


def _read_gdal(name: str | Path) -> np.ndarray:
    with (
        warnings.catch_warnings(action='ignore', category=NotGeoreferencedWarning),
        rasterio.open(name) as source,
    ):
        if source.colorinterp[0] == ColorInterp.palette:
            palette = source.colormap(1)
            return np.array([palette[index][:3] for index in range(len(palette))], np.uint8).T[:, source.read(1)]
        if source.driver == 'PNG' and source.colorinterp[-1] == ColorInterp.alpha:
            return source.read(source.indexes[:-1])
        return source.read()


def _read_tiff(path: Path) -> np.ndarray:
    """GDAL shows only a TIFF's first page, and I/Q data is often spread over several."""
    with tifffile.TiffFile(path) as tiff:
        pages = [page for page in tiff.pages if not page.aspage().subfiletype]  # not overviews or masks
        if len(pages) > 2 and pages[0].shape[1:] == (2,):  # H x W x 2 written as one page a row
            return np.moveaxis(tiff.asarray(key=range(len(pages))), -1, 0)
    if len(pages) > 1:
        return np.concatenate([_read_gdal(f'GTIFF_DIR:{page.index + 1}:{path}') for page in pages])  # type: ignore[operator]
    return _read_gdal(path)


def _looks_like_iq(planes: np.ndarray) -> bool:
    """I and Q swing about zero. Two polarisations do not, whether as amplitude or in dB."""
    sample = planes.reshape(2, -1)[:, :: max(planes[0].size // 2**16, 1)]
    above, below = (sample > 0).sum(1), (sample < 0).sum(1)
    return bool((np.minimum(above, below) >= 0.25 * (above + below)).all())


def _select(planes: np.ndarray, bands: Bands, path: Path) -> np.ndarray:
    count, is_complex = len(planes), np.iscomplexobj(planes)
    if isinstance(bands, int):
        if not 1 <= bands <= count:
            raise InputError(f'{path} has no band {bands}: its bands are numbered 1 to {count}.')
        return planes[bands - 1]
    if count == 2 and not is_complex and (bands == 'iq' or _looks_like_iq(planes)):
        return np.stack(list(planes), -1).astype(np.float32, copy=False).view(np.complex64)[..., 0]
    if count == 1 and (is_complex or bands is None):
        return planes[0]
    if bands is not None:
        raise InputError(
            f'{path} cannot be read with bands={bands!r}: I and Q take two real bands, and it has {count}.'
        )
    if count == 3 and (planes[1:] == planes[0]).all():
        return planes[0]
    if count == 3 and planes.dtype == np.uint8:  # a picture in false colour
        return planes.mean(0, dtype=np.float32)
    raise InputError(
        f"{path} has {count} bands, which do not look like I and Q. Set bands to the number of one, or to 'iq'."
    )


def read_sar(path: str | PathLike, bands: Bands = None) -> np.ndarray:
    """Reads an image as H x W ``complex64`` or ``float32``, its values untouched.

    Args:
        bands: ``'iq'`` for two bands that are I and Q, or the number of one band, from 1. By default the data
            decides, and it is an error where it cannot.
    """
    path = Path(path)
    if not path.exists():
        raise InputError(f'{path} does not exist.')
    try:
        planes = _read_tiff(path) if path.suffix.lower() in TIFF_SUFFIXES else _read_gdal(path)
    except (RasterioError, OSError, ValueError, IndexError, struct.error) as error:
        raise InputError(f'{path} cannot be read as an image: {error.__cause__ or error}') from error
    image = _select(planes, bands, path)
    return np.ascontiguousarray(image, np.complex64 if np.iscomplexobj(image) else np.float32)


def write_iq(path: Path, image: np.ndarray) -> None:
    """Writes complex data in CSRSDD's form: a TIFF with I and Q as two 16-bit channels."""
    iq = np.stack([image.real, image.imag], -1).round()
    if not np.abs(iq).max() <= np.iinfo(np.int16).max:
        raise InputError(f'{path}: the values do not fit in 16 bits. Scale the image down first.')
    tifffile.imwrite(path, iq.astype(np.int16), photometric='minisblack', planarconfig='contig')
