"""Brings an image into a network's range: g(|z|) * z / |z|, which leaves the phase alone."""

from collections.abc import Callable

import numpy as np

from mmsar.errors import InputError


def clutter_level(amplitude: np.ndarray) -> float:
    """The median amplitude, leaving out the zeros of borders and gaps."""
    sample = amplitude.ravel()[:: amplitude.size // 2**17 | 1]  # an odd step, so as not to sample a few columns
    for values in (sample, amplitude):
        if values.any():
            return float(np.median(values[values > 0]))
    return 1.0


def _clutter(amplitude: np.ndarray) -> np.ndarray:
    """Logarithmic: the clutter comes to 0.17, and a ship 35 dB above it to 1. Nothing is clipped."""
    return np.log1p(amplitude / clutter_level(amplitude)) / 4


def _display(amplitude: np.ndarray) -> np.ndarray:
    """Linear, for 8-bit pictures such as SSDD's, whose makers have compressed them already."""
    return amplitude / 255


RULES: dict[str, Callable[[np.ndarray], np.ndarray]] = {'clutter': _clutter, 'display': _display}


def scale(image: np.ndarray, rule: str, name: object = 'The image') -> np.ndarray:
    """Applies one of ``RULES`` to an H x W image. Samples that are not finite become 0, which means no data."""
    image = np.where(np.isfinite(image), image, 0)
    is_complex = np.iscomplexobj(image)
    if not is_complex and image.min() < 0:
        raise InputError(
            f'{name} has negative values, so it is not an amplitude. If it is in dB, convert it to linear.'
        )
    amplitude = np.abs(image)
    if rule == 'display' and (is_complex or not (amplitude.max() == 0 or 1 < amplitude.max() <= 255)):
        raise InputError(f"{name} is not an 8-bit picture, which the scaling 'display' needs. Train with 'clutter'.")
    scaled = RULES[rule](amplitude)
    return image * np.divide(scaled, amplitude, out=scaled, where=amplitude > 0) if is_complex else scaled
