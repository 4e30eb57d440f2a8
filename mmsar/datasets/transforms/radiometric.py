"""Transforms that change the values of ``img``, and no geometry."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from mmsar.errors import InputError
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


@TRANSFORMS.register_module()
class RandomSensor(Augmentation):
    """Renders an amplitude image as another sensor and another processor might have.

    Args:
        sigma_range: Of a blur, in pixels, drawn apart for each axis: a coarser resolution.
        gamma_range, gain_range: Of the tone curve ``gain * x ** gamma``, which is clipped at white.
        speckle_prob: How often speckle is multiplied in, at up to the strength of a single look.
        noise_floor: The most that is added to the amplitude, in quadrature. With a low gain it makes ships weak.
    """

    def __init__(
        self,
        sigma_range: tuple[float, float] = (0.1, 1.2),
        gamma_range: tuple[float, float] = (0.7, 2.2),
        gain_range: tuple[float, float] = (0.6, 1.8),
        speckle_prob: float = 0.6,
        noise_floor: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.sigma_range, self.speckle_prob, self.noise_floor = sigma_range, speckle_prob, noise_floor
        self.log_ranges = np.log([gamma_range, gain_range]).T

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        if sample.is_complex:
            raise InputError('RandomSensor takes amplitude images, not complex ones.')
        across, down = np.random.uniform(*self.sigma_range, 2)
        gamma, gain = np.exp(np.random.uniform(*self.log_ranges)).tolist()
        image = gain * cv2.GaussianBlur(sample.image, (0, 0), across, sigmaY=down) ** gamma
        if self.noise_floor:
            image = np.sqrt(image**2 + np.float32(np.random.uniform(0, self.noise_floor) ** 2))
        if np.random.rand() < self.speckle_prob:
            noise = np.random.default_rng(np.random.randint(2**31)).standard_exponential(image.shape, np.float32)
            image *= 1 + np.random.uniform(0.4, 1) * (np.sqrt(noise) * 1.128 - 1)  # Rayleigh, with a mean of 1
        return replace(sample, image=image.clip(max=1))
