"""The one reader of SAR images."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Literal

import numpy as np
import tifffile

from mmsar.errors import InputError

from .containers import MOST_BANDS, Stack, Window, open_stack

Bands = Literal['iq'] | int | None
Units = Literal['amplitude', 'power', 'db'] | None

_PROBED_WHOLE = 2**22  # pixels; a larger image is judged from a grid of patches
_PATCH, _PATCHES_ACROSS, _SEARCHED = 64, 8, 1024


def sample_of(values: np.ndarray) -> np.ndarray:
    """Enough of an array for its statistics. The step is odd, so as not to fall on a few columns."""
    return values.ravel()[:: values.size // 2**17 | 1]


def _looks_like_iq(planes: np.ndarray, nodata: float | None) -> bool:
    """I and Q swing about zero, independently. Two polarisations do not, whether as amplitude or in dB."""
    first, second = (sample_of(plane) for plane in planes)
    valid = np.isfinite(first) & np.isfinite(second) & (first != nodata)
    signs = np.sign([first[valid], second[valid]])
    above, below = (signs > 0).sum(1), (signs < 0).sum(1)
    agreement = (signs[0] * signs[1]).sum() / max(valid.sum(), 1)
    return bool((np.minimum(above, below) >= 0.25 * (above + below)).all() and agreement < 0.5)


def _as_complex(pair: np.ndarray) -> np.ndarray:
    return np.stack(list(pair), -1, dtype=np.float32).view(np.complex64)[..., 0]


def _select(planes: np.ndarray, bands: Bands, in_pairs: bool, path: str) -> np.ndarray:
    """``in_pairs`` says that two or four real bands look like I and Q."""
    if len(planes) == 4 and in_pairs:
        planes = np.stack([_as_complex(pair) for pair in np.split(planes, 2)])
    count, is_complex = len(planes), np.iscomplexobj(planes)
    what = f'{count} {"complex " if is_complex else ""}band{"s" * (count > 1)}'
    if isinstance(bands, int):
        if not 1 <= bands <= count:
            raise InputError(f'{path} has {what}, numbered from 1, and so no band {bands}.')
        return planes[bands - 1]
    if bands not in (None, 'iq'):
        raise InputError(f"bands is 'iq' or a number, not {bands!r}.")
    if count == 2 and not is_complex and (bands == 'iq' or in_pairs):
        return _as_complex(planes)
    if count == 1 and (is_complex or bands is None):
        return planes[0]
    if bands is None and count == 3:
        if all(np.array_equal(plane, planes[0], equal_nan=True) for plane in planes[1:]):
            return planes[0]
        if planes.dtype == np.uint8:  # a picture in false colour
            return planes.mean(0, dtype=np.float32)
    if bands == 'iq':
        raise InputError(f'{path} has {what}, and --bands iq takes two real ones.')
    remedy = ', or --bands iq if they are I and Q after all' if count == 2 and not is_complex else ''
    raise InputError(f'{path} has {what}, perhaps polarisations. Choose one with --bands N{remedy}.')


class Raster:
    """One band of an open image, read whole or by windows. What its values mean is decided once, for all windows."""

    def __init__(self, stack: Stack, bands: Bands = None, units: Units = None) -> None:
        """``units`` are those of real values: by default amplitude, unless the file or its values show otherwise."""
        if units not in (None, 'amplitude', 'power', 'db'):
            raise InputError(f"units is 'amplitude', 'power' or 'db', not {units!r}.")
        self.stack, self.name, self.shape = stack, stack.name, stack.shape
        self._bands, self._given_units = None if stack.is_chosen_part else bands, units
        self.whole: Window = (slice(0, self.shape[0]), slice(0, self.shape[1]))
        self.is_small = self.shape[0] * self.shape[1] <= _PROBED_WHOLE
        if stack.count > MOST_BANDS:  # raises now, before all are read, unless one is chosen
            _select(np.empty((stack.count, 0)), self._bands, False, self.name)
        planes = stack.read(self.whole) if self.is_small else self._patches()
        self.dtype, self.stored_as = planes.dtype, f'{len(planes)} x {planes.dtype.name}'
        self._in_pairs = (
            len(planes) in (2, 4)
            and not np.iscomplexobj(planes)
            and all(_looks_like_iq(pair, stack.nodata) for pair in np.split(planes, len(planes) // 2))
        )
        self._probe = self._values_of(planes)

    def _patches(self) -> np.ndarray:
        """Patches from all over the image; or, if they are all but empty, the first window that holds data."""

        def window(corner: tuple[int, ...], size: int) -> Window:
            rows, columns = (slice(at, min(at + size, side)) for at, side in zip(corner, self.shape, strict=True))
            return rows, columns

        def has_data(planes: np.ndarray) -> bool:
            return np.count_nonzero(np.isfinite(planes) & (planes != 0) & (planes != self.stack.nodata)) > _PATCH

        starts = (np.linspace(0, max(side - _PATCH, 0), _PATCHES_ACROSS).astype(int).tolist() for side in self.shape)
        patches = np.concatenate([self.stack.read(window(corner, _PATCH)) for corner in product(*starts)], 1)
        if has_data(patches):
            return patches
        corners = product(*(range(0, side, _SEARCHED) for side in self.shape))
        return next(filter(has_data, (self.stack.read(window(corner, _SEARCHED)) for corner in corners)), patches)

    def _values_of(self, planes: np.ndarray) -> np.ndarray:
        values = _select(planes, self._bands, self._in_pairs, self.name)
        return np.ascontiguousarray(values, np.complex64 if np.iscomplexobj(values) else np.float32)

    def values(self) -> np.ndarray:
        """The whole band, untouched, as complex64 or float32."""
        return self._probe if self.is_small else self._values_of(self.stack.read(self.whole))

    def _valid(self, values: np.ndarray) -> np.ndarray:
        valid = np.isfinite(values) & (values != 0)
        if self.stack.nodata is not None:  # both parts must match: GDAL's own rule would also mask 0 + 5j
            marked = values.real == np.float32(self.stack.nodata)
            valid &= ~(marked & ((values.imag == 0) | (values.imag == values.real)))
        return valid

    @cached_property
    def units(self) -> Units:
        if self._given_units or self.stack.says_db:
            return self._given_units or 'db'
        linear: Units = 'power' if self.stack.says_power and self.dtype != np.uint8 else 'amplitude'
        if self.dtype.kind == 'u' or not len(values := self._probe[self._valid(self._probe)]):
            return linear
        lowest, (low, middle, high) = values.min(), np.percentile(sample_of(values), (1, 50, 99))
        if lowest < -500:
            raise InputError(
                f'{self.name} has values down to {lowest:g}. If that marks missing data, set it as the nodata value.'
            )
        if lowest < 0 and high < 60 and np.mean(sample_of(values) < 0) > 0.6:
            return 'db'
        # Speckle has its long tail on the bright side when linear, and on the dark side in dB.
        dark_tailed = middle - low > 1.2 * (high - middle) and middle > 10 and values.max() < 120
        if lowest < 0 or (dark_tailed and (sample_of(values) % 1).any()):
            raise InputError(
                f'{self.name} has values from {lowest:.3g} to {values.max():.3g}, '
                'which may be in dB or not. Say which with --units.'
            )
        return linear

    def _signal(self, values: np.ndarray) -> np.ndarray:
        is_complex = np.iscomplexobj(values)
        if self.dtype.kind in 'ui' and not self.stack.nodata and (is_complex or self.units == 'amplitude'):
            return values if is_complex or self.dtype.kind == 'u' else values.clip(min=0)  # all are valid, or 0
        valid = self._valid(values)
        signal = np.where(valid, values, 0)
        if is_complex:
            return signal
        if self.units == 'db':
            if signal.max() > 300:
                raise InputError(f'{self.name} has values up to {signal.max():g}, which cannot be dB.')
            return 10 ** (signal / 20) * valid
        signal = signal.clip(min=0)  # removing thermal noise leaves a few values below zero
        return np.sqrt(signal) if self.units == 'power' else signal

    def signal_of(self, planes: np.ndarray) -> np.ndarray:
        """As :meth:`signal`, of what ``stack.read`` returned. Any thread may call it, where only one may read."""
        return self._signal(self._values_of(planes))

    def signal(self, window: Window | None = None) -> np.ndarray:
        """Complex data or linear amplitude, in which 0 means no data."""
        if self.is_small:
            return self._signal(self._probe[window or self.whole])
        return self.signal_of(self.stack.read(window or self.whole))

    @cached_property
    def probe(self) -> np.ndarray:
        """The signal of a small image, or that of patches from all over a large one."""
        return self._signal(self._probe)


@contextmanager
def open_raster(source: str | PathLike | np.ndarray, bands: Bands = None, units: Units = None) -> Iterator[Raster]:
    part = bands if isinstance(bands, int) else None
    with open_stack(source if isinstance(source, np.ndarray) else Path(source), part) as stack:
        yield Raster(stack, bands, units)


def read_sar(path: str | PathLike, bands: Bands = None) -> np.ndarray:
    """Reads an image as H x W ``complex64`` or ``float32``, its values untouched.

    Args:
        bands: ``'iq'`` for two bands that are I and Q, or the number of one band, from 1. By default the data
            decides, and it is an error where it cannot.
    """
    with open_raster(path, bands) as raster:
        return raster.values()


def write_iq(path: Path, image: np.ndarray) -> None:
    """Writes complex data in CSRSDD's form: a TIFF with I and Q as two 16-bit channels."""
    iq = np.stack([image.real, image.imag], -1).round()
    if not np.abs(iq).max() <= np.iinfo(np.int16).max:
        raise InputError(f'{path}: the values do not fit in 16 bits. Scale the image down first.')
    tifffile.imwrite(path, iq.astype(np.int16), photometric='minisblack', planarconfig='contig')
