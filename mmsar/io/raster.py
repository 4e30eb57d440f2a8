"""The one reader of SAR images."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from os import PathLike
from pathlib import Path

import numpy as np

from mmsar.errors import InputError

from .bands import Bands, are_iq_pairs, choose_bands, combine_bands
from .containers import ImageRef, open_stack
from .fill import is_fill
from .sampling import sample_of
from .stack import MAX_BANDS, Stack, Window
from .units import Units, doubt_about_counts, infer_units, is_picture, to_amplitude

ImageSource = str | PathLike | ImageRef | np.ndarray

_SMALL = 2**22  # pixels; a larger image is read by windows, and judged from a grid of patches
_PATCH, _PATCHES_ACROSS = 64, 8
_SEARCH_WINDOW = 1024
_LARGEST_VALUE = 1e30  # beyond it lie only the ends of a float's range, which programs use as fill


def _has_data(planes: np.ndarray) -> bool:
    values = np.nan_to_num(np.ma.filled(planes, 0))
    return bool(np.count_nonzero(values[..., 1:] != values[..., :-1]) > _PATCH)


def _is_plain(planes: np.ndarray) -> bool:
    """Whether this is one band of unsigned integers, in which nothing is marked as missing."""
    return planes.dtype in (np.uint8, np.uint16) and len(planes) == 1 and not np.ma.is_masked(planes)


class Raster:
    """One band of an open image, read whole or by windows. What its values mean is decided once, for all windows.

    A large image is sampled only if its header and the arguments leave the bands or the units open.

    Args:
        stack: The open image.
        bands: ``'iq'`` for two bands that are I and Q, or the number of one band, from 1. By default the data decides.
        units: Those of real values. By default the band's name decides, or else the data.

    Attributes:
        shape: The height and the width.
        dtype: The type in which the file gives its values.
        is_complex: Whether the signal has a phase.
        is_small: Whether the whole image is in memory.
    """

    def __init__(self, stack: Stack, bands: Bands = None, units: Units = None) -> None:
        if units not in (None, 'amplitude', 'power', 'db'):
            raise InputError(f"units is 'amplitude', 'power' or 'db', not {units!r}.")
        bands = None if stack.is_chosen else bands
        if stack.count > MAX_BANDS:  # refuses now, before all are read, unless one is chosen
            choose_bands(stack.count, False, False, bands, stack.name)
        self.stack, self.name, self.shape = stack, stack.name, stack.shape
        self.whole: Window = (slice(0, self.shape[0]), slice(0, self.shape[1]))
        self.is_small = self.shape[0] * self.shape[1] <= _SMALL

        planes = stack.read(self.whole if self.is_small else (slice(0, 1), slice(0, 1)))
        self.dtype, self.stored_as = planes.dtype, f'{len(planes)} x {planes.dtype.name}'
        self._units = units or self._units_from_header()
        self._are_units_stated = bool(units or stack.units)
        is_sampled = self.is_small or stack.count > 1 or self._units is None
        if is_sampled and not self.is_small:
            planes = self._read_patches()
        self._bands = choose_bands(stack.count, np.iscomplexobj(planes), are_iq_pairs(planes), bands, self.name)
        # A chip of integers is kept as it is, since a search may never need all of it in floats.
        self._plain_chip = planes if self.is_small and _is_plain(planes) else None
        sample = self._decode(planes) if self._plain_chip is None else None
        self.is_complex = sample is not None and np.iscomplexobj(sample[0])
        self._sample = sample if is_sampled else None
        self._is_picture: bool | None = None

    def _units_from_header(self) -> Units:
        if self.stack.units and not (self.stack.units == 'power' and self.dtype == np.uint8):
            return self.stack.units
        # Power spans too many decades for 16 bits.
        return 'amplitude' if self.dtype.kind == 'c' or self.dtype in (np.uint8, np.uint16) else None

    def _read_patches(self) -> np.ndarray:
        """Reads patches from all over the image; or, if they are all but empty, the first window that holds data."""

        def read(top: int, left: int, side: int) -> np.ndarray:
            height, width = self.shape
            return self.stack.read((slice(top, min(top + side, height)), slice(left, min(left + side, width))))

        tops, lefts = (np.linspace(0, max(side - _PATCH, 0), _PATCHES_ACROSS, dtype=int) for side in self.shape)
        patches = np.ma.concatenate([read(top, left, _PATCH) for top, left in product(tops, lefts)], 1)
        if not _has_data(patches):
            for top, left in product(*(range(0, side, _SEARCH_WINDOW) for side in self.shape)):
                planes = read(top, left, _SEARCH_WINDOW)
                if _has_data(planes):
                    return planes
        return patches

    def _decode(self, planes: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """Returns H x W values, and where they are missing; or None for that if none can be."""
        planes = planes[self._bands]
        values = combine_bands(np.ma.getdata(planes), self.name)
        # A pixel is missing only if it is so in all its bands: I may be 0, the usual nodata, where Q is not.
        missing = np.ma.getmaskarray(planes).all(0) if np.ma.is_masked(planes) else None
        if self.dtype.kind in 'fc':
            unusable = ~(np.abs(values) < _LARGEST_VALUE)  # NaN too
            if unusable.any():
                missing = unusable if missing is None else missing | unusable
        return values, missing

    def _sampled(self) -> tuple[np.ndarray, np.ndarray | None]:
        if self._sample is None:
            self._sample = self._decode(self._read_patches() if self._plain_chip is None else self._plain_chip)
        return self._sample

    @property
    def units(self) -> Units:
        """What the values are. Where that cannot be told, asking raises an error that gives the remedy."""
        if self._units is None:
            values, missing = self._sampled()
            if self.is_complex:
                self._units = 'amplitude'
            else:
                self._units = infer_units(values if missing is None else np.where(missing, 0, values), self.name)
        return self._units

    @property
    def is_picture(self) -> bool:
        """Whether someone has rendered this image in 8 bits already, even if it was then saved in a wider type."""
        if self._is_picture is None:
            is_amplitude = not self.is_complex and self.units == 'amplitude'
            # Of a large image only patches are known, and dark ones would prove nothing.
            self._is_picture = is_amplitude and (self.dtype == np.uint8 or (self.is_small and is_picture(self.probe)))
        return self._is_picture

    def doubt(self) -> str | None:
        """Tells the user what had to be assumed about the values, or what is wrong with them. None if nothing is."""
        if self.is_complex or self.is_picture or self.units == 'db':
            return None
        values, missing = self._sampled()
        has_data = values != 0 if missing is None else (values != 0) & ~missing
        if not has_data.any():
            return 'It seems to hold no data.'
        if self._are_units_stated:
            low, middle, high = np.percentile(sample_of(values[has_data]), (40, 50, 60))
            is_db = low < middle < high < -1  # fill would make them equal
            return f'The values were read as {self.units}, though most are negative, as in dB.' if is_db else None
        if self.dtype == np.uint16:
            return doubt_about_counts(self.probe)
        return f'The values look like {self.units}, and were read as that. If they are not, give --units.'

    def _signal(self, values: np.ndarray, missing: np.ndarray | None) -> np.ndarray:
        if not self.is_complex:
            fill = is_fill(values, self.dtype, self.units)
            if fill is not None:
                missing = fill if missing is None else missing | fill
        if missing is not None:
            values = np.where(missing, -np.inf if self.units == 'db' and not self.is_complex else 0, values)
        if self.is_complex or (self.dtype.kind == 'u' and self.units == 'amplitude'):
            return values
        return to_amplitude(values, self.units, self.name)

    def values(self) -> np.ndarray:
        """Returns the whole band in its own units, H x W complex64 or float32."""
        return (self._sampled() if self.is_small else self._decode(self.stack.read(self.whole)))[0]

    def signal_of(self, planes: np.ndarray) -> np.ndarray:
        """Returns the :meth:`signal` of what ``stack.read`` gave. Any thread may call it, where only one may read."""
        return self._signal(*self._decode(planes))

    def compact_signal_of(self, planes: np.ndarray) -> np.ndarray:
        """Does as :meth:`signal_of`, but gives 8 or 16-bit amplitudes without gaps as they are, and copies nothing."""
        if _is_plain(planes) and self.units == 'amplitude':
            values = np.ma.getdata(planes)[0]
            if is_fill(values, self.dtype, self.units) is None:
                return values
        return self.signal_of(planes)

    def compact_signal(self) -> np.ndarray:
        """Returns the :meth:`signal` of the whole image, as :meth:`compact_signal_of` does for a window."""
        return self.signal() if self._plain_chip is None else self.compact_signal_of(self._plain_chip)

    def signal(self, window: Window | None = None) -> np.ndarray:
        """Reads the radar signal.

        Args:
            window: The rows and the columns. By default all.

        Returns:
            H x W complex data or linear amplitude, in which 0 means no data.
        """
        window = window or self.whole
        if not self.is_small:
            return self.signal_of(self.stack.read(window))
        if self._sample is None and self._plain_chip is not None:
            return self.signal_of(self._plain_chip[:, *window])
        values, missing = self._sampled()
        return self._signal(values[window], None if missing is None else missing[window])

    @property
    def probe(self) -> np.ndarray:
        """The signal of a small image, or that of patches from all over a large one."""
        return self._signal(*self._sampled())


@contextmanager
def open_raster(source: ImageSource, bands: Bands = None, units: Units = None) -> Iterator[Raster]:
    """Opens an image of any size.

    Args:
        source: A file, one of :func:`~mmsar.io.containers.list_images`, or an array.
        bands, units: See :class:`Raster`.

    Yields:
        The image.
    """
    band = bands if isinstance(bands, int) else None
    with open_stack(source if isinstance(source, np.ndarray | ImageRef) else Path(source), band) as stack:
        yield Raster(stack, bands, units)


def read_sar(path: str | PathLike | ImageRef, bands: Bands = None) -> np.ndarray:
    """Reads an image with the file's own values. Only its scale and offset, if it has them, are applied.

    Args:
        path: The file.
        bands: ``'iq'`` for two bands that are I and Q, or the number of one band, from 1. By default the data
            decides, and it is an error where it cannot.

    Returns:
        H x W, ``complex64`` or ``float32``.

    Example:
        >>> amplitude = abs(read_sar('slc.tif'))
        >>> vh = read_sar('dual_polarisation.tif', bands=2)
    """
    with open_raster(path, bands) as raster:
        return raster.values()


def write_iq(path: Path, image: np.ndarray) -> None:
    """Writes complex data in CSRSDD's form: a TIFF with I and Q as two 16-bit channels.

    Args:
        path: The file.
        image: H x W, complex. It is rounded, and it is an error if it does not fit.
    """
    import tifffile

    iq = np.stack([image.real, image.imag], -1).round()
    if not np.abs(iq).max() <= np.iinfo(np.int16).max:
        raise InputError(f'{path}: the values do not fit in 16 bits. Scale the image down first.')
    tifffile.imwrite(path, iq.astype(np.int16), photometric='minisblack', planarconfig='contig')
