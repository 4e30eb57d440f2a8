"""Brings an image into a network's range: g(|z|) * z / |z|, which leaves the phase alone.

Only the rule 'linear' changes phase too, by one angle for each row.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from mmsar.io.raster import Bands, ImageSource, Raster, Units, open_raster

from .doppler import remove_doppler
from .level import clutter_level, sea_level

DISPLAY_WHITE = 12  # times the clutter level, which puts the sea about where it is in SSDD
_LEAST_WATER = 32 * 32  # pixels, for a level of their own


def _clutter(amplitude: np.ndarray, level: float) -> np.ndarray:
    """Logarithmic: the clutter comes to 0.17, and a ship 35 dB above it to 1. Nothing is clipped."""
    ratio = amplitude / level
    return (np.log1p(ratio) if isinstance(ratio, np.ndarray) else ratio.log1p()) / 4  # a GPU gives a tensor


def _display(amplitude: np.ndarray, level: float) -> np.ndarray:
    """For models of 8-bit pictures such as SSDD's, whose makers have clipped them. Other data is rendered likewise."""
    ratio = amplitude / (DISPLAY_WHITE * level)
    if isinstance(ratio, np.ndarray):
        return ratio.clip(0, 1, out=ratio)  # NumPy is several times as fast with both limits as with one
    return ratio.clip(0, 1)


def _linear(amplitude: np.ndarray, level: float) -> np.ndarray:
    """For complex filters, which need the spectrum undistorted. Complex data also loses its Doppler centroid."""
    return amplitude / (DISPLAY_WHITE * level)


RULES: dict[str, Callable[[np.ndarray, float], np.ndarray]] = dict(clutter=_clutter, display=_display, linear=_linear)


def fixed_level(raster: Raster, rule: str) -> float | None:
    """Returns the level at which 'display' leaves an 8-bit picture as it is, and None where the clutter decides."""
    return 255 / DISPLAY_WHITE if rule == 'display' and raster.is_picture else None


def _level_for(amplitude: np.ndarray, rule: str) -> float:
    # Models of 'display' have seen only a grey sea. Those of 'clutter' were trained on coasts with the land's median.
    return sea_level(amplitude, below_land=rule == 'display')


def window_level(raster: Raster, amplitude: np.ndarray, rule: str, dry: np.ndarray | None = None) -> float:
    """Chooses the level by which a window of an image is scaled.

    Args:
        raster: The image.
        amplitude: H x W, the window's.
        rule: One of ``RULES``.
        dry: H x W booleans that mark land, if that is known.

    Returns:
        The ``level`` for :func:`scale`.
    """
    if raster.is_picture:  # its sea may be black, which would pass for fill
        return fixed_level(raster, rule) or clutter_level(amplitude)
    if dry is not None and dry.any():
        water = np.where(dry, 0, amplitude)
        if np.count_nonzero(water) >= _LEAST_WATER:
            amplitude = water
    return _level_for(amplitude, rule)


def scale(signal: np.ndarray, rule: str, level: float | None = None) -> np.ndarray:
    """Scales an image for a network.

    Args:
        signal: H x W complex data or linear amplitude, with 0 where there are no data.
        rule: One of ``RULES``.
        level: The amplitude of the sea. By default it is estimated from ``signal``.

    Returns:
        H x W, of the same type; or float32 for integers of 8 or 16 bits.
    """
    is_complex = np.iscomplexobj(signal)
    if is_complex and rule == 'linear':
        return remove_doppler(signal, gain=1 / (DISPLAY_WHITE * (level or _level_for(np.abs(signal), rule))))
    amplitude = np.abs(signal) if is_complex else signal
    divisor: Any = level or _level_for(amplitude, rule)
    if amplitude.dtype.kind == 'u':  # dividing converts them, and a Python float would make that float64
        divisor = np.float32(divisor)
    scaled = RULES[rule](amplitude, divisor)
    if not is_complex:
        return scaled
    return signal * np.divide(scaled, amplitude, out=scaled, where=amplitude > 0)


def load_scaled(path: ImageSource, rule: str, bands: Bands = None, units: Units = None) -> np.ndarray:
    """Reads an image and scales it, as a network or a person is shown it.

    Args:
        path: The file.
        rule: One of ``RULES``.
        bands, units: See :class:`~mmsar.io.raster.Raster`.

    Returns:
        H x W, ``complex64`` or ``float32``.
    """
    with open_raster(path, bands, units) as raster:
        signal = raster.signal()
        return scale(signal, rule, window_level(raster, np.abs(signal), rule))
