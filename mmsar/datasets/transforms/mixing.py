"""CV-YOLO's transforms of several images. Both change ``img`` and the ships, and need ``draw`` from the data set."""

from dataclasses import replace
from itertools import pairwise, product
from typing import Any

import numpy as np

from mmsar.errors import InputError
from mmsar.registry import TRANSFORMS

from .geometric import CCrop
from .sample import Augmentation, Draw, Sample


def _partner(sample: Sample, draw: Draw) -> Sample:
    other = draw()
    if other.is_complex != sample.is_complex:
        raise InputError('The training set has both complex and amplitude images, which cannot be mixed.')
    return other


@TRANSFORMS.register_module()
class CMosaic(CCrop):
    """Stitches windows of four images around a random point. It takes :class:`CCrop`'s arguments.

    Only the pixels that end up in the result are touched. When it is not applied, the result is a single window.
    """

    def __init__(self, prob: float = 1.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.mosaic_prob = prob

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        if np.random.rand() >= self.mosaic_prob:
            return super().augment(sample, draw)
        width, height = self.output_size(sample)
        xs, ys = ((0, round(side * np.random.uniform(0.3, 0.7)), side) for side in (width, height))
        canvas, parts = np.empty((height, width), sample.image.dtype), []
        sources = [sample, *(_partner(sample, draw) for _ in range(3))]
        for source, ((left, right), (top, bottom)) in zip(sources, product(pairwise(xs), pairwise(ys)), strict=True):
            part = self.cut(source, right - left, bottom - top)
            canvas[top:bottom, left:right] = part.image
            parts.append(replace(part, polygons=part.polygons + np.array([left, top])))
        return Sample.merge(canvas, parts)


@TRANSFORMS.register_module()
class CMixUp(Augmentation):
    """Blends two images as w * a + (1 - w) * b, with w from Beta(alpha, alpha), and keeps the ships of both.

    Args:
        weight_labels: Also scale each ship's target score by its image's weight (the paper's equation 22).
    """

    def __init__(self, alpha: float = 32.0, weight_labels: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.alpha, self.weight_labels = alpha, weight_labels

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        parts = [sample, _partner(sample, draw)]
        weight = float(np.random.beta(self.alpha, self.alpha))
        canvas = np.zeros(np.maximum(*(part.image.shape for part in parts)), sample.image.dtype)
        for part, share in zip(parts, (weight, 1 - weight), strict=True):
            canvas[: part.image.shape[0], : part.image.shape[1]] += share * part.image
            if self.weight_labels:
                part.weights = part.weights * share
        return Sample.merge(canvas, parts)
