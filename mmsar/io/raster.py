"""The one reader of SAR images."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal

import numpy as np
import tifffile

from mmsar.errors import InputError

from .containers import read_stack

Bands = Literal['iq'] | int | None
Units = Literal['amplitude', 'power', 'db'] | None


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


def _select(planes: np.ndarray, bands: Bands, nodata: float | None, path: Path) -> np.ndarray:
    if (
        len(planes) == 4
        and not np.iscomplexobj(planes)
        and all(_looks_like_iq(pair, nodata) for pair in np.split(planes, 2))
    ):
        planes = np.stack([_as_complex(pair) for pair in np.split(planes, 2)])
    count, is_complex = len(planes), np.iscomplexobj(planes)
    what = f'{count} {"complex " if is_complex else ""}band{"s" * (count > 1)}'
    if isinstance(bands, int):
        if not 1 <= bands <= count:
            raise InputError(f'{path} has {what}, numbered from 1, and so no band {bands}.')
        return planes[bands - 1]
    if bands not in (None, 'iq'):
        raise InputError(f"bands is 'iq' or a number, not {bands!r}.")
    if count == 2 and not is_complex and (bands == 'iq' or _looks_like_iq(planes, nodata)):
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


@dataclass
class Raster:
    """One band of a file, and what the file says of it."""

    path: Path
    values: np.ndarray  # H x W, complex64 or float32
    stored_as: str
    nodata: float | None
    says_db: bool

    @classmethod
    def read(cls, path: str | PathLike, bands: Bands = None) -> 'Raster':
        stack = read_stack(path := Path(path), bands if isinstance(bands, int) else None)
        values = _select(stack.planes, None if stack.is_chosen_part else bands, stack.nodata, path)
        values = np.ascontiguousarray(values, np.complex64 if np.iscomplexobj(values) else np.float32)
        return cls(path, values, f'{len(stack.planes)} x {stack.planes.dtype.name}', stack.nodata, stack.says_db)

    def _valid(self) -> np.ndarray:
        valid = np.isfinite(self.values) & (self.values != 0)
        if self.nodata is not None:  # both parts must match: GDAL's own rule would also mask 0 + 5j
            marked = self.values.real == np.float32(self.nodata)
            valid &= ~(marked & ((self.values.imag == 0) | (self.values.imag == self.values.real)))
        return valid

    def _guess_units(self, values: np.ndarray) -> Units:
        if self.says_db:
            return 'db'
        lowest, (low, middle, high) = values.min(), np.percentile(sample_of(values), (1, 50, 99))
        if lowest < -500:
            raise InputError(
                f'{self.path} has values down to {lowest:g}. If that marks missing data, set it as the nodata value.'
            )
        if lowest < 0 and high < 60 and np.mean(sample_of(values) < 0) > 0.6:
            return 'db'
        # Speckle has its long tail on the bright side when linear, and on the dark side in dB.
        dark_tailed = middle - low > 1.2 * (high - middle) and middle > 10 and values.max() < 120
        if lowest < 0 or (dark_tailed and (sample_of(values) % 1).any()):
            raise InputError(
                f'{self.path} has values from {lowest:.3g} to {values.max():.3g}, '
                'which may be in dB or not. Say which with --units.'
            )
        return 'amplitude'

    def signal(self, units: Units = None) -> np.ndarray:
        """Complex data or linear amplitude, in which 0 means no data.

        Args:
            units: Of real values. By default amplitude, or dB where the file or its values show that.
        """
        if units not in (None, 'amplitude', 'power', 'db'):
            raise InputError(f"units is 'amplitude', 'power' or 'db', not {units!r}.")
        valid = self._valid()
        signal = np.where(valid, self.values, 0)
        if np.iscomplexobj(signal) or not valid.any():
            return signal
        units = units or self._guess_units(signal[valid])
        if units == 'db':
            if signal.max() > 300:
                raise InputError(f'{self.path} has values up to {signal.max():g}, which cannot be dB.')
            return 10 ** (signal / 20) * valid
        signal = signal.clip(min=0)  # removing thermal noise leaves a few values below zero
        return np.sqrt(signal) if units == 'power' else signal


def read_sar(path: str | PathLike, bands: Bands = None) -> np.ndarray:
    """Reads an image as H x W ``complex64`` or ``float32``, its values untouched.

    Args:
        bands: ``'iq'`` for two bands that are I and Q, or the number of one band, from 1. By default the data
            decides, and it is an error where it cannot.
    """
    return Raster.read(path, bands).values


def write_iq(path: Path, image: np.ndarray) -> None:
    """Writes complex data in CSRSDD's form: a TIFF with I and Q as two 16-bit channels."""
    iq = np.stack([image.real, image.imag], -1).round()
    if not np.abs(iq).max() <= np.iinfo(np.int16).max:
        raise InputError(f'{path}: the values do not fit in 16 bits. Scale the image down first.')
    tifffile.imwrite(path, iq.astype(np.int16), photometric='minisblack', planarconfig='contig')
