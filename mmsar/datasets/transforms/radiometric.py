"""Transforms that change the values of ``img``, and no geometry."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from mmsar.registry import TRANSFORMS

from .sample import Augmentation, Draw, Sample


@TRANSFORMS.register_module()
class CGaussian(Augmentation):
    """Blurs the amplitude and keeps the phase. ``sigma_range`` is in pixels."""

    def __init__(self, sigma_range: tuple[float, float] = (0.3, 1.0), **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.sigma_range = sigma_range

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        amplitude = np.abs(sample.image)
        blurred = cv2.GaussianBlur(amplitude, (0, 0), np.random.uniform(*self.sigma_range))
        phasor = np.divide(sample.image, amplitude, out=np.ones_like(sample.image), where=amplitude > 0)
        return replace(sample, image=blurred * phasor)


@TRANSFORMS.register_module()
class RandomPhase(Augmentation):
    """Turns the phase of a complex image by one random angle, since absolute phase means nothing."""

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        turn = np.complex64(np.exp(2j * np.pi * np.random.rand()))
        return replace(sample, image=sample.image * turn) if sample.is_complex else sample


@TRANSFORMS.register_module()
class RandomGain(Augmentation):
    """Multiplies the scaled image by one random factor."""

    def __init__(self, gain_range: tuple[float, float] = (0.75, 1.25), **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.gain_range = gain_range

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        return replace(sample, image=sample.image * np.float32(np.random.uniform(*self.gain_range)))
