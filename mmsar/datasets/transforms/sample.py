"""A typed view of the dictionary that transforms pass along, and the base of those that use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmrotate.structures import QuadriBoxes


@dataclass
class Sample:
    image: np.ndarray  # H x W, float32 or complex64
    polygons: np.ndarray  # N x 4 x 2
    classes: np.ndarray
    weights: np.ndarray  # N, each ship's share of a blend

    @classmethod
    def read(cls, results: dict) -> 'Sample':
        planes, classes = results['img'], results['gt_bboxes_labels']
        if planes.ndim == 2:  # mmcv's transforms drop the axis of a single channel
            planes = planes[..., None]
        if planes.shape[2] == 2:
            planes = (planes if planes.strides[2] == 4 else np.ascontiguousarray(planes)).view(np.complex64)
        polygons = results['gt_bboxes'].tensor.numpy().reshape(-1, 4, 2).astype(float)
        return cls(planes[..., 0], polygons, classes, results.get('gt_weights', np.ones(len(classes))))

    def write(self, results: dict) -> dict:
        results.update(
            img=self.image[..., None].view(np.float32),
            img_shape=self.image.shape,
            gt_bboxes=QuadriBoxes(torch.from_numpy(self.polygons.reshape(-1, 8).astype(np.float32)), clone=False),
            gt_bboxes_labels=self.classes,
        )
        if 'gt_weights' in results or (self.weights != 1).any():
            results['gt_weights'] = self.weights
        return results

    @classmethod
    def merge(cls, image: np.ndarray, parts: Sequence['Sample']) -> 'Sample':
        """An image with the ships of all parts."""
        columns = zip(*((part.polygons, part.classes, part.weights) for part in parts), strict=True)
        return cls(image, *map(np.concatenate, columns))

    @property
    def is_complex(self) -> bool:
        return np.iscomplexobj(self.image)


Draw = Callable[[], Sample]


class Augmentation(BaseTransform):
    """Applies :meth:`augment` with probability ``prob``."""

    def __init__(self, prob: float = 1.0) -> None:
        self.prob = prob

    def augment(self, sample: Sample, draw: Draw) -> Sample:
        """``draw`` gives a random sample that has been through the same earlier transforms."""
        raise NotImplementedError

    def transform(self, results: dict) -> dict:
        if np.random.rand() >= self.prob:
            return results
        return self.augment(Sample.read(results), lambda: Sample.read(results['draw']())).write(results)
