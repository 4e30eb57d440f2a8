"""Each kind of image file as a stack of bands that is read by windows. :mod:`.raster` decides what they mean."""

import math
import re
import struct
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import rasterio
import tifffile
from rasterio.enums import ColorInterp
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from mmsar.errors import InputError

Window = tuple[slice, slice]  # rows and columns, each with a start and a stop inside the image

TIFF_SUFFIXES = ('.tif', '.tiff')
IMAGE_SUFFIXES = (*TIFF_SUFFIXES, '.png', '.jpg', '.jpeg', '.bmp', '.npy', '.mat', '.vrt', '.nitf', '.ntf')
_POWER_WORDS = {'intensity', 'power', 'sigma0', 'gamma0', 'beta0'}  # as processors name a calibrated band
MAX_PIXELS = 2**33  # twenty Sentinel-1 scenes
MAX_SIDE = 2**20
MOST_BANDS = 4  # that can be one image together. Of more, only the chosen one is read.
MAX_SAMPLES_AT_ONCE = 2**30  # over all bands
# A file such as a VRT can name any URL. No request gets through a proxy of a kind that does not exist.
OFFLINE = dict(CPL_VSIL_CURL_ALLOWED_FILENAME='none', GDAL_HTTP_PROXY='offline://', GDAL_HTTPS_PROXY='offline://')
_GDAL_OPTIONS = dict(
    OFFLINE,
    GDAL_CACHEMAX=192 * 2**20,  # or it takes a twentieth of the machine's memory
    GDAL_DISABLE_READDIR_ON_OPEN='TRUE',  # or each image of a large folder lists all the others
    GDAL_PNG_WHOLE_IMAGE_OPTIM='NO',  # that shortcut returns garbage for a truncated file, with no error
)

# Process-wide, since catching warnings is not safe in threads. Most training images have no georeference.
warnings.filterwarnings('ignore', category=NotGeoreferencedWarning)


@dataclass
class Stack:
    count: int
    shape: tuple[int, int]
    fetch: Callable[[Window], np.ndarray]
    nodata: float | None = None
    says_db: bool = False
    says_power: bool = False
    is_chosen_part: bool = False  # one of several images in a container
    dataset: rasterio.DatasetReader | None = None  # which may hold a georeference
    name: str = 'The array'

    def read(self, window: Window) -> np.ndarray:
        """bands x H x W, in the file's own type."""
        with _reading(self.name):
            _check_at_once(self.count, *(part.stop - part.start for part in window))
            return self.fetch(window)


def _check_at_once(*sides: int) -> None:
    if math.prod(sides) > MAX_SAMPLES_AT_ONCE:
        raise ValueError(f'{" x ".join(map(str, sides))} samples are over the limit of {MAX_SAMPLES_AT_ONCE} at once.')


@contextmanager
def _reading(name: object) -> Iterator[None]:
    try:
        yield
    except (RasterioError, OSError, ValueError, TypeError, LookupError, EOFError, struct.error, zlib.error) as error:
        raise InputError(f'{name} cannot be read as an image: {error.__cause__ or error}') from error


def _planes_of(array: np.ndarray) -> np.ndarray:
    if array.dtype.kind not in 'iufc' or array.ndim not in (2, 3) or not array.size:
        raise ValueError(f'it holds {array.dtype} of shape {array.shape}.')
    if array.ndim == 2:
        return array[None]
    return np.moveaxis(array, -1, 0) if array.shape[2] <= array.shape[0] else array


def _from_array(array: np.ndarray) -> Stack:
    planes = _planes_of(array)
    return Stack(len(planes), planes.shape[1:], lambda window: planes[:, *window])


def _open_npy(path: Path) -> Stack:
    def mapped() -> np.ndarray:  # anew for each window, so that the pages read before are given back
        return np.asarray(np.load(path, mmap_mode='r'))

    return replace(_from_array(mapped()), fetch=lambda window: _planes_of(mapped())[:, *window].copy())


def _open_mat(path: Path) -> Stack:
    from scipy.io import loadmat, matlab, whosmat

    try:
        _check_at_once(sum(math.prod(shape) for _, shape, _ in whosmat(path)))
        arrays = {name: value for name, value in loadmat(path).items() if np.size(value) > 1 and name[0] != '_'}
    except NotImplementedError:
        raise ValueError("it is in MATLAB's HDF5 format. Save it with -v7.") from None
    except matlab.MatReadError as error:
        raise ValueError(error) from None
    if 'data' not in arrays and len(arrays) != 1:
        raise ValueError(f"of its arrays ({', '.join(arrays)}), none is called 'data'.")
    return _from_array(np.asarray(arrays.get('data', next(iter(arrays.values())))))


def _open_gdal(name: str | Path, opened: ExitStack, part: int | None = None) -> Stack:
    source = opened.enter_context(rasterio.open(name))
    if not source.count:
        parts = source.subdatasets
        if (part or len(parts) != 1) and part not in range(1, len(parts) + 1):
            listed = '; '.join(f'{number} is {each}' for number, each in enumerate(parts, 1))
            raise ValueError(f'it holds {len(parts)} images. Choose one with --bands N: {listed}')
        return replace(_open_gdal(parts[(part or 1) - 1], opened), is_chosen_part=part is not None)
    _check_at_once(source.count, *source.block_shapes[0])  # GDAL holds a whole block, whatever the window
    bands, kinds = list(source.indexes), source.colorinterp
    # TIFF writers mark any last band as alpha unasked, Q included. Real alpha comes with 8-bit pictures.
    if source.driver == 'PNG' or source.dtypes[0] == 'uint8':
        bands = [band for band, kind in zip(bands, kinds, strict=True) if kind != ColorInterp.alpha]
    if is_chosen := len(bands) > MOST_BANDS and part in bands:
        bands = [part]

    def fetch(window: Window) -> np.ndarray:
        return source.read(bands, window=rasterio.windows.Window.from_slices(*window))

    if kinds[0] == ColorInterp.palette:
        palette = source.colormap(1)
        colours = np.array([palette[index][:3] for index in range(len(palette))], np.uint8).T
        return Stack(3, source.shape, lambda window: colours[:, fetch(window)[0]], dataset=source)
    own = (part if part and part in bands else bands[0]) - 1
    words = set(re.findall('[a-z]+0?', ' '.join(filter(None, (source.units[own], source.descriptions[own]))).lower()))
    says_db, says_power = 'db' in words, bool(words & _POWER_WORDS) and 'amplitude' not in words
    return Stack(len(bands), source.shape, fetch, source.nodata, says_db, says_power, is_chosen, dataset=source)


def _open_tiff(path: Path, opened: ExitStack, part: int | None) -> Stack:
    """GDAL shows only a TIFF's first page, and I/Q data is often spread over several."""
    tiff = opened.enter_context(tifffile.TiffFile(path))
    pages = [index for index, page in enumerate(tiff.pages) if not page.aspage().subfiletype & 0b101]  # no overviews
    if len(pages) > 2 and tiff.pages[0].shape[1:] in ((1,), (2,)):  # H x W x 2, written as one page a row
        width, count = tiff.pages[0].shape

        def fetch(window: Window) -> np.ndarray:
            return np.moveaxis(np.stack([tiff.asarray(key=row)[window[1]].copy() for row in pages[window[0]]]), -1, 0)

        return Stack(count, (len(pages), width), fetch)
    if len(pages) < 2:
        return _open_gdal(path, opened, part)
    if len(pages) > MOST_BANDS:
        if not part or part not in range(1, len(pages) + 1):
            raise ValueError(f'it has {len(pages)} pages. Choose one with --bands N.')
        return replace(_open_gdal(f'GTIFF_DIR:{pages[part - 1] + 1}:{path}', opened), is_chosen_part=True)
    stacks = [_open_gdal(f'GTIFF_DIR:{index + 1}:{path}', opened) for index in pages]
    if len({stack.shape for stack in stacks}) > 1:
        raise ValueError('its pages differ in size.')
    return replace(
        stacks[0],
        count=sum(stack.count for stack in stacks),
        fetch=lambda window: np.concatenate([stack.fetch(window) for stack in stacks]),
    )


@contextmanager
def open_stack(source: Path | np.ndarray, part: int | None = None) -> Iterator[Stack]:
    """``part`` chooses among the images of a container, such as the swaths of a Sentinel-1 product, from 1."""
    if isinstance(source, np.ndarray):
        with _reading(Stack.name):
            stack = _from_array(source)
        yield stack
        return
    if not source.exists():
        raise InputError(f'{source} does not exist.')
    with rasterio.Env(**_GDAL_OPTIONS), ExitStack() as opened:
        with _reading(source):
            if (suffix := source.suffix.lower()) in ('.npy', '.mat'):
                stack = _open_npy(source) if suffix == '.npy' else _open_mat(source)
            else:
                stack = (_open_tiff if suffix in TIFF_SUFFIXES else _open_gdal)(source, opened, part)
            if math.prod(stack.shape) > MAX_PIXELS or max(stack.shape) > MAX_SIDE:
                height, width = stack.shape
                raise ValueError(f'{width} x {height} pixels are over the limit of {MAX_PIXELS}, or {MAX_SIDE} a side.')
        yield replace(stack, name=str(source))


def image_shape(path: Path) -> tuple[int, int]:
    """The height and the width, from the header alone."""
    with open_stack(path) as stack:
        return stack.shape
