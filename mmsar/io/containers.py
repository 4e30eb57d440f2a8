"""Each kind of image file as a stack of bands. What the bands mean is for :mod:`.raster` to decide."""

import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import rasterio
import tifffile
from rasterio.enums import ColorInterp
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from mmsar.errors import InputError

TIFF_SUFFIXES = ('.tif', '.tiff')
IMAGE_SUFFIXES = (*TIFF_SUFFIXES, '.png', '.jpg', '.jpeg', '.bmp', '.npy', '.mat', '.vrt', '.nitf', '.ntf')
MAX_SAMPLES = 2**31  # over all bands; a Sentinel-1 scene has a fifth of this in each
_GDAL_OPTIONS = dict(
    GDAL_DISABLE_READDIR_ON_OPEN='TRUE',  # or each image of a large folder lists all the others
    GDAL_PNG_WHOLE_IMAGE_OPTIM='NO',  # that shortcut returns garbage for a truncated file, with no error
)

# Process-wide, since catching warnings is not safe in threads. Most training images have no georeference.
warnings.filterwarnings('ignore', category=NotGeoreferencedWarning)


@dataclass
class Stack:
    planes: np.ndarray  # bands x H x W, in the file's own type
    nodata: float | None = None
    says_db: bool = False
    is_chosen_part: bool = False  # one of several images in a container


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    if not path.exists():
        raise InputError(f'{path} does not exist.')
    try:
        with rasterio.Env(**_GDAL_OPTIONS):
            yield
    except (RasterioError, OSError, ValueError, TypeError, LookupError, EOFError, struct.error, zlib.error) as error:
        raise InputError(f'{path} cannot be read as an image: {error.__cause__ or error}') from error


def _from_array(array: np.ndarray) -> Stack:
    if array.dtype.kind not in 'iufc' or array.ndim not in (2, 3) or not array.size:
        raise ValueError(f'it holds {array.dtype} of shape {array.shape}.')
    if array.ndim == 2:
        return Stack(array[None])
    return Stack(np.moveaxis(array, -1, 0) if array.shape[2] <= array.shape[0] else array)


def _read_mat(path: Path) -> Stack:
    from scipy.io import loadmat, matlab

    try:
        arrays = {name: value for name, value in loadmat(path).items() if np.size(value) > 1 and name[0] != '_'}
    except NotImplementedError:
        raise ValueError("it is in MATLAB's HDF5 format. Save it with -v7.") from None
    except matlab.MatReadError as error:
        raise ValueError(error) from None
    if 'data' not in arrays and len(arrays) != 1:
        raise ValueError(f"of its arrays ({', '.join(arrays)}), none is called 'data'.")
    return _from_array(np.asarray(arrays.get('data', next(iter(arrays.values())))))


def _read_gdal(name: str | Path, part: int | None = None) -> Stack:
    with rasterio.open(name) as source:
        if not source.count:
            parts = source.subdatasets
            if (part or len(parts) != 1) and part not in range(1, len(parts) + 1):
                listed = '; '.join(f'{number} is {each}' for number, each in enumerate(parts, 1))
                raise ValueError(f'it holds {len(parts)} images. Choose one with --bands N: {listed}')
            return replace(_read_gdal(parts[(part or 1) - 1]), is_chosen_part=part is not None)
        if source.count * source.height * source.width > MAX_SAMPLES:
            raise ValueError(
                f'{source.count} x {source.height} x {source.width} samples are over the limit of {MAX_SAMPLES}.'
            )
        bands = [
            band for band, kind in zip(source.indexes, source.colorinterp, strict=True) if kind != ColorInterp.alpha
        ]
        # TIFF writers mark any last band as alpha unasked, Q included. Real alpha comes with 8-bit pictures.
        planes = source.read(bands if source.driver == 'PNG' or source.dtypes[0] == 'uint8' else None)
        if source.colorinterp[0] == ColorInterp.palette:
            palette = source.colormap(1)
            return Stack(np.array([palette[index][:3] for index in range(len(palette))], np.uint8).T[:, planes[0]])
        return Stack(planes, source.nodata, says_db=(source.units[0] or '').lower().endswith('db'))


def _read_tiff(path: Path) -> Stack:
    """GDAL shows only a TIFF's first page, and I/Q data is often spread over several."""
    with tifffile.TiffFile(path) as tiff:
        pages = [
            index for index, page in enumerate(tiff.pages) if not page.aspage().subfiletype & 0b101
        ]  # not overviews or masks
        if len(pages) > 2 and tiff.pages[0].shape[1:] in ((1,), (2,)):  # H x W x 2, written as one page a row
            return Stack(np.moveaxis(tiff.asarray(key=pages), -1, 0))
    if len(pages) < 2:
        return _read_gdal(path)
    stacks = [_read_gdal(f'GTIFF_DIR:{index + 1}:{path}') for index in pages]
    return Stack(np.concatenate([stack.planes for stack in stacks]), stacks[0].nodata, stacks[0].says_db)


def read_stack(path: Path, part: int | None = None) -> Stack:
    """``part`` chooses among the images of a container, such as the swaths of a Sentinel-1 product, from 1."""
    suffix = path.suffix.lower()
    with _reading(path):
        if suffix == '.npy':
            return _from_array(np.asarray(np.load(path)))
        if suffix == '.mat':
            return _read_mat(path)
        return _read_tiff(path) if suffix in TIFF_SUFFIXES else _read_gdal(path, part)


def image_shape(path: Path) -> tuple[int, int]:
    """The height and the width; for a picture, from its header alone."""
    if path.suffix.lower() not in ('.png', '.jpg', '.jpeg', '.bmp'):
        return read_stack(path).planes.shape[1:]  # type: ignore[return-value]
    with _reading(path), rasterio.open(path) as source:
        return source.shape
