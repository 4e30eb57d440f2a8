"""From scaled images to the batch that a network takes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mmsar.errors import InputError


@dataclass
class View:
    """Takes one view of each image, and pads the batch with zeros at the right and the bottom.

    ========= ========== ================== ==========
    view      channels=1 channels=2         channels=3
    ========= ========== ================== ==========
    amplitude r          r, 0 (r + 0j)      r, r, r
    phase     theta      theta, 0           theta x 3
    iq                   I, Q (one complex) I, Q, 0
    ========= ========== ================== ==========

    Args:
        view: What the network is shown of a complex sample.
        channels: Real channels of the batch. By default, as many as the view has.
        mean, std: Standardise all channels alike, as backbones from ImageNet expect.
        pad_size_divisor: The batch's height and width are multiples of it.
    """

    view: Literal['amplitude', 'phase', 'iq'] = 'amplitude'
    channels: int = 0
    mean: float = 0.0
    std: float = 1.0
    pad_size_divisor: int = 32

    def __post_init__(self) -> None:
        if self.view not in ('amplitude', 'phase', 'iq'):
            raise ValueError(f"view must be 'amplitude', 'phase' or 'iq', not {self.view!r}.")
        planes = 2 if self.view == 'iq' else 1
        self.channels = self.channels or planes
        if not planes <= self.channels <= 3:
            raise ValueError(f"The view '{self.view}' fills {planes} to 3 channels, not {self.channels}.")

    @classmethod
    def of(cls, model: dict) -> 'View':
        """Returns the view that a model's config gives its data preprocessor."""
        given = model.get('data_preprocessor') or {}
        return cls(**{key: given[key] for key in cls.__dataclass_fields__ if key in given})

    @property
    def needs_phase(self) -> bool:
        """Whether the images must be complex."""
        return self.view != 'amplitude'

    def require(self, image: np.ndarray | bool, name: object) -> None:
        """Refuses an image without phase, if this view needs it.

        Args:
            image: Its pixels, or whether they are complex.
            name: The image's, for the message.
        """
        is_complex = image if isinstance(image, bool) else np.iscomplexobj(image)
        if self.needs_phase and not is_complex:
            raise InputError(f'{name} holds amplitude alone, and this model needs the phase of complex (SLC) data.')

    def padded(self, shape: Sequence[int]) -> tuple[int, ...]:
        """Rounds each side up to a multiple of ``pad_size_divisor``."""
        return tuple(math.ceil(side / self.pad_size_divisor) * self.pad_size_divisor for side in shape)

    def batch(self, images: Sequence[np.ndarray]) -> np.ndarray:
        """Makes a batch.

        Args:
            images: B scaled images, each H x W, real or complex. Their sizes may differ.

        Returns:
            B x H x W x channels, float32. If one image needs no change, this is a view of it.
        """
        shape = self.padded([max(sides) for sides in zip(*(image.shape for image in images), strict=True)])
        is_plain = (len(images), self.channels, self.mean, self.std) == (1, 1, 0, 1)
        if is_plain and images[0].shape == shape and images[0].dtype == np.float32:
            return np.ascontiguousarray(images[0])[None, :, :, None]
        batch = np.zeros((len(images), *shape, self.channels), np.float32)
        for slot, image in zip(batch, images, strict=True):
            slot = slot[: image.shape[0], : image.shape[1]]
            if self.view == 'iq':
                slot[..., :2] = image[..., None].view(np.float32)
                continue
            if np.iscomplexobj(image):
                image = np.abs(image) if self.view == 'amplitude' else np.angle(image)
            slot[..., : 3 if self.channels == 3 else 1] = image[..., None]
        return batch if (self.mean, self.std) == (0, 1) else (batch - self.mean) / self.std
