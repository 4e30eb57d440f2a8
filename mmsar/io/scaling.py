"""Brings an image into a network's range: g(|z|) * z / |z|, which leaves the phase alone."""

from collections.abc import Callable
from os import PathLike

import numpy as np

from .raster import Bands, Raster, Units, sample_of

_DISPLAY_WHITE = 12  # times the clutter level, which puts the sea about where it is in SSDD


def clutter_level(amplitude: np.ndarray) -> float:
    """The median amplitude, leaving out the zeros of borders and gaps."""
    for values in (sample_of(amplitude), amplitude):
        if values.any():
            return float(np.median(values[values > 0]))
    return 1.0


def _clutter(amplitude: np.ndarray) -> np.ndarray:
    """Logarithmic: the clutter comes to 0.17, and a ship 35 dB above it to 1. Nothing is clipped."""
    return np.log1p(amplitude / clutter_level(amplitude)) / 4


def _display(amplitude: np.ndarray) -> np.ndarray:
    """For models of 8-bit pictures such as SSDD's, whose makers have clipped them. Other data is rendered likewise."""
    thirds = 3 * sample_of(amplitude)  # false colour is read as the mean of three bytes
    if 1 < amplitude.max() <= 255 and np.abs(thirds - thirds.round()).max() < 1e-3:
        return amplitude / 255
    return (amplitude / (_DISPLAY_WHITE * clutter_level(amplitude))).clip(max=1)


RULES: dict[str, Callable[[np.ndarray], np.ndarray]] = {'clutter': _clutter, 'display': _display}


def scale(signal: np.ndarray, rule: str) -> np.ndarray:
    """Applies one of ``RULES`` to complex data or linear amplitude, in which 0 means no data."""
    amplitude = np.abs(signal)
    scaled = RULES[rule](amplitude)
    return signal * np.divide(scaled, amplitude, out=scaled, where=amplitude > 0) if np.iscomplexobj(signal) else scaled


def load_scaled(path: str | PathLike, rule: str, bands: Bands = None, units: Units = None) -> np.ndarray:
    """An image as a network, or a person, is shown it."""
    return scale(Raster.read(path, bands).signal(units), rule)
