"""Which images a file holds, and opening one of them."""

import io
import math
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePath, PurePosixPath
from typing import BinaryIO

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning

from mmsar.errors import InputError

from .array_files import from_array, open_mat, open_npy
from .gdal_files import stack_of
from .jpeg_files import open_plain_jpeg
from .own_pictures import DETECT_ENDINGS
from .stack import Stack, Window, check_size, reading

TIFF_SUFFIXES = ('.tif', '.tiff')
_PICTURE_SUFFIXES = ('.png', '.jpg', '.jpeg', '.bmp', '.webp', '.gif', '.pgm')
_ARRAY_READERS = {'.npy': open_npy, '.mat': open_mat}
IMAGE_SUFFIXES = (
    *TIFF_SUFFIXES,
    *_PICTURE_SUFFIXES,
    *_ARRAY_READERS,
    *('.vrt', '.nitf', '.ntf', '.nsf', '.jp2', '.j2k', '.img', '.bil', '.bip', '.bsq', '.pix', '.cos'),
    *('.nc', '.h5', '.hdf5'),
)
ARCHIVE_SUFFIXES = ('.zip',)

MAX_PIXELS = 2**33  # twenty Sentinel-1 scenes
MAX_SIDE = 2**20
_MAX_LISTED = 20  # images in one message
_DRIVERS_OF_IMAGES = ('GTiff', 'NITF', 'GPKG')  # the parts of other files may also be angles, latitudes or flags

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


class NoImagesError(InputError):
    """A zip that is whole, and holds only other things than images."""


@dataclass(frozen=True)
class ImageRef:
    """Where one image is.

    Args:
        path: The file on disk.
        member: A file inside it, if it is a zip.
        number: One of several images in that file, from 1: a NITF's segment, a TIFF's page or a GeoPackage's table.
    """

    path: Path
    member: str = ''
    number: int = 0

    @property
    def suffix(self) -> str:
        """What tells this image from the others of its file, such as ``/folder/a.tif`` or ``:2``. It may be empty."""
        member = f'/{self.member}' if self.member else ''
        return f'{member}:{self.number}' if self.number else member

    @cached_property
    def kind(self) -> str:
        """The extension of the innermost file, in lower case."""
        return PurePosixPath(self.member or self.path.name).suffix.lower()

    @property
    def gdal_name(self) -> str | Path:
        """The name under which GDAL opens the innermost file."""
        return f'/vsizip/{{{self.path.absolute()}}}/{self.member}' if self.member else self.path

    def __str__(self) -> str:
        return f'{self.path}{self.suffix}'


def may_hold_images[AnyPath: PurePath](path: AnyPath, exists: Callable[[AnyPath], bool]) -> bool:
    """Judges a file by its suffix, or by the header beside it: an ENVI image may have any suffix, or none.

    Args:
        path: On disk, or in a zip.
        exists: Tells whether there is a file at such a path.

    Returns:
        True for an image or a zip.
    """
    suffix = path.suffix.lower()
    if suffix in (*IMAGE_SUFFIXES, *ARCHIVE_SUFFIXES):
        return True
    headers = path.with_suffix('.hdr'), path.with_name(f'{path.name}.hdr')
    return suffix in ('', '.dat', '.bin', '.raw', '.slc') and any(map(exists, headers))


def zip_members(path: Path, suffixes: tuple[str, ...]) -> list[str]:
    """Lists the files of a zip, at any depth, that end in one of ``suffixes``. Hidden ones are left out."""
    with zipfile.ZipFile(path) as archive:
        names = sorted(name for name in archive.namelist() if name.lower().endswith(suffixes) and name[-1:] != '/')
    return [name for name in names if not any(part.startswith(('.', '__MACOSX')) for part in PurePosixPath(name).parts)]


def _images_in_zip(path: Path) -> list[ImageRef]:
    with reading(path):
        names = zip_members(path, ('',))
    present = set(names)
    members = [name for name in names if may_hold_images(PurePosixPath(name), lambda other: str(other) in present)]
    members = [name for name in members if not name.endswith(DETECT_ENDINGS)]
    if not members:
        raise NoImagesError(f'{path} holds no images.')
    return [ImageRef(path, member) for member in members]


def _as_file(ref: ImageRef) -> Path | BinaryIO:
    if not ref.member:
        return ref.path
    with zipfile.ZipFile(ref.path) as archive:
        check_size(archive.getinfo(ref.member).file_size)
        try:
            return io.BytesIO(archive.read(ref.member))
        except RuntimeError as error:  # it is encrypted, or compressed in an unusual way
            raise ValueError(error) from None


def _has_a_page_a_row(source: rasterio.DatasetReader) -> bool:
    """Whether this is H x W x 2 as ``tifffile.imwrite`` stores it by default."""
    return source.driver == 'GTiff' and source.width <= 2 and source.count == 1 and len(source.subdatasets) > 2


def _open_page_a_row(ref: ImageRef, opened: ExitStack) -> Stack:
    import tifffile

    tiff = opened.enter_context(tifffile.TiffFile(_as_file(ref)))
    width, count = tiff.pages[0].shape

    def fetch(window: Window) -> np.ndarray:
        rows, columns = window
        pixels = np.stack([tiff.asarray(key=row)[columns].copy() for row in range(rows.start, rows.stop)])
        return np.moveaxis(pixels, -1, 0)

    return Stack(count, (len(tiff.pages), width), fetch)


def _open_pages_as_bands(source: rasterio.DatasetReader, opened: ExitStack) -> Stack | None:
    """I and Q are often stored as two pages of a TIFF. Returns None if the pages cannot be that."""
    if source.driver != 'GTiff' or len(source.subdatasets) not in (2, 4):
        return None
    pages = [opened.enter_context(rasterio.open(name)) for name in source.subdatasets]
    is_signed = all(page.dtypes[0].startswith(('int', 'float')) for page in pages)
    if not is_signed or any((page.count, page.shape) != (1, source.shape) for page in pages):
        return None
    stacks = [stack_of(page) for page in pages]
    return replace(
        stacks[0], count=len(stacks), fetch=lambda window: np.ma.concatenate([each.fetch(window) for each in stacks])
    )


def _parts(source: rasterio.DatasetReader) -> list[str]:
    """GDAL's names for the separate images of a file. An ordinary image has none."""
    if not source.count or (source.driver in _DRIVERS_OF_IMAGES and len(source.subdatasets) > 1):
        return source.subdatasets
    return []


def _number_picks_a_part(source: rasterio.DatasetReader) -> bool:
    """Whether ``--bands N`` means the Nth image. Where the images have several bands, it means a band of each."""
    return source.count <= 1


def _listing(names: list[str]) -> str:
    return '; '.join(names[:_MAX_LISTED]) + ('; ...' if len(names) > _MAX_LISTED else '')


def _open_gdal(ref: ImageRef, opened: ExitStack, band: int | None, use_palette: bool) -> Stack:
    source = opened.enter_context(rasterio.open(ref.gdal_name))
    if _has_a_page_a_row(source):
        return _open_page_a_row(ref, opened)
    parts = _parts(source)
    if source.count and not parts:
        return stack_of(source, band, use_palette)
    pages = _open_pages_as_bands(source, opened)
    if pages:
        return pages
    picked = band if _number_picks_a_part(source) else None
    number = ref.number or picked or (1 if len(parts) == 1 else 0)
    if not 1 <= number <= len(parts):
        names = [f'{index} is {name.rpartition(":")[2]}' for index, name in enumerate(parts, 1)]
        listing = '.' if source.driver in ('GTiff', 'NITF') else f': {_listing(names)}'  # their images have no names
        remedy = 'Choose one with --bands N' if _number_picks_a_part(source) else '`mmsar detect` searches them all'
        raise InputError(f'{ref} holds {len(parts)} images. {remedy}{listing}')
    part = opened.enter_context(rasterio.open(parts[number - 1]))
    if picked:
        return replace(stack_of(part, None, use_palette), is_chosen=True)
    return stack_of(part, band, use_palette)


def _images_in_file(ref: ImageRef, band: int | None) -> list[ImageRef]:
    if ref.kind in (*_PICTURE_SUFFIXES, *_ARRAY_READERS):
        return [ref]
    try:
        with reading(ref), rasterio.Env(**_GDAL_OPTIONS), ExitStack() as opened:
            source = opened.enter_context(rasterio.open(ref.gdal_name))
            count = len(_parts(source)) if source.driver in _DRIVERS_OF_IMAGES else 0
            is_picked = band is not None and _number_picks_a_part(source)
            if count < 2 or is_picked or _has_a_page_a_row(source) or _open_pages_as_bands(source, opened):
                return [ref]
    except InputError:  # opening it raises that again, and the other images of a zip are not lost
        return [ref]
    return [replace(ref, number=number) for number in range(1, count + 1)]


def list_images(path: Path, bands: object = None) -> list[ImageRef]:
    """Lists the images of a file, from its headers.

    Args:
        path: An image, a file of several images, or a zip of such files.
        bands: The user's choice. A number picks one image of a file whose images have one band each.

    Returns:
        At least one image, for :func:`~mmsar.io.raster.open_raster`.

    Raises:
        NoImagesError: If a zip holds none.
    """
    files = _images_in_zip(path) if path.suffix.lower() in ARCHIVE_SUFFIXES else [ImageRef(path)]
    return [image for file in files for image in _images_in_file(file, bands if isinstance(bands, int) else None)]


def _only_file(ref: ImageRef) -> ImageRef:
    """Goes from a zip to its one image, and leaves any other file as it is."""
    if not ref.path.exists():
        raise InputError(f'{ref.path} does not exist.')
    if ref.kind in ARCHIVE_SUFFIXES and not ref.member:
        files = _images_in_zip(ref.path)
        if len(files) > 1:
            listing = _listing([file.member for file in files])
            raise InputError(f'{ref} holds {len(files)} images. Unpack it, or use `mmsar detect`: {listing}')
        ref = files[0]
    if ref.kind in ARCHIVE_SUFFIXES:
        raise InputError(f'{ref} is a zip inside a zip. Unpack the outer one.')
    return ref


@contextmanager
def open_stack(
    source: Path | ImageRef | np.ndarray, band: int | None = None, use_palette: bool = True
) -> Iterator[Stack]:
    """Opens one image. A file that holds several is an error, which lists them, unless one is chosen.

    Args:
        source: A file, one of :func:`list_images`, or an array.
        band: The user's choice, from 1, of a band or of one of several images.
        use_palette: Give the colours of an image with a palette, and not its indices.

    Yields:
        Its bands.
    """
    if isinstance(source, np.ndarray):
        with reading(Stack.name):
            stack = from_array(source)
        yield stack
        return
    ref = _only_file(source if isinstance(source, ImageRef) else ImageRef(source))
    if ref.kind in ('.jpg', '.jpeg') and not ref.member and band is None:
        with reading(ref):
            chip = open_plain_jpeg(ref.path)
        if chip:
            yield replace(chip, name=str(ref))
            return
    with rasterio.Env(**_GDAL_OPTIONS), ExitStack() as opened:
        with reading(ref):
            if ref.kind in _ARRAY_READERS:
                stack = _ARRAY_READERS[ref.kind](_as_file(ref))
            else:
                stack = _open_gdal(ref, opened, band, use_palette)
            if math.prod(stack.shape) > MAX_PIXELS or max(stack.shape) > MAX_SIDE:
                height, width = stack.shape
                raise ValueError(f'{width} x {height} pixels are over the limit of {MAX_PIXELS}, or {MAX_SIDE} a side.')
        yield replace(stack, name=str(ref))


def image_shape(path: Path | ImageRef) -> tuple[int, int]:
    """Returns the height and the width of an image, from its header alone."""
    with open_stack(path) as stack:
        return stack.shape
