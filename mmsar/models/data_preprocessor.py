"""From the pipeline's images to the batch that a network takes."""

from typing import Literal

import torch
from mmdet.structures.bbox import get_box_tensor
from mmengine.model import BaseDataPreprocessor
from mmrotate.structures.bbox import RotatedBoxes, rbox2qbox
from torch import Tensor

from mmsar.errors import InputError
from mmsar.registry import MODELS


@MODELS.register_module()
class SARDataPreprocessor(BaseDataPreprocessor):
    """Takes one view of each image, and pads the batch with zeros at the right and the bottom.

    ========= ========== ================== ==========
    view      channels=1 channels=2         channels=3
    ========= ========== ================== ==========
    amplitude r          r, 0 (r + 0j)      r, r, r
    phase     theta      theta, 0           theta x 3
    iq                   I, Q (one complex) I, Q, 0
    ========= ========== ================== ==========

    Args:
        channels: Real channels of the batch. By default, as many as the view has.
        mean, std: Standardise all channels alike, as backbones from ImageNet expect.
        box_class: MMRotate's models want their labels as its ``RotatedBoxes`` (``'rbox'``), or as a tensor of
            corners (``'qbox'``).
    """

    def __init__(
        self,
        view: Literal['amplitude', 'phase', 'iq'] = 'amplitude',
        channels: int | None = None,
        mean: float = 0.0,
        std: float = 1.0,
        box_class: Literal['rbox', 'qbox'] | None = None,
        pad_size_divisor: int = 32,
        non_blocking: bool = False,
    ) -> None:
        super().__init__(non_blocking)
        if view not in ('amplitude', 'phase', 'iq'):
            raise ValueError(f"view must be 'amplitude', 'phase' or 'iq', not {view!r}.")
        planes = 2 if view == 'iq' else 1
        self.view, self.channels = view, channels or planes
        if not planes <= self.channels <= 3:
            raise ValueError(f"The view '{view}' fills {planes} to 3 channels, not {channels}.")
        self.mean, self.std, self.box_class, self.pad_size_divisor = mean, std, box_class, pad_size_divisor

    def _planes(self, image: Tensor, name: str) -> Tensor:
        if len(image) == 1:
            if self.view != 'amplitude':
                raise InputError(f'{name} holds amplitude alone, and this model needs the phase of complex (SLC) data.')
            return image
        if self.view == 'iq':
            return image
        return torch.hypot(image[:1], image[1:]) if self.view == 'amplitude' else torch.atan2(image[1:], image[:1])

    def forward(self, data: dict, training: bool = False) -> dict:
        data = self.cast_data(data)
        images, samples = data['inputs'], data['data_samples']
        step = self.pad_size_divisor
        shapes = [tuple(-(-side // step) * step for side in image.shape[1:]) for image in images]
        height, width = map(max, zip(*shapes, strict=True))
        batch = torch.zeros(len(images), height, width, self.channels, device=self.device).permute(0, 3, 1, 2)
        for slot, image, sample, shape in zip(batch, images, samples, shapes, strict=True):
            planes = self._planes(image, sample.get('img_path', 'The image'))
            filled = 3 if self.channels == 3 and len(planes) == 1 else len(planes)
            slot[:filled, : image.shape[1], : image.shape[2]] = planes
            sample.set_metainfo(dict(batch_input_shape=(height, width), pad_shape=shape))
            if training and self.box_class:
                boxes = get_box_tensor(sample.gt_instances.bboxes)
                if boxes.shape[1] != 5:
                    raise InputError("This model is oriented, and needs a data set with box_type='rbox'.")
                sample.gt_instances.bboxes = RotatedBoxes(boxes) if self.box_class == 'rbox' else rbox2qbox(boxes)
        if (self.mean, self.std) != (0, 1):
            batch.sub_(self.mean).div_(self.std)
        return dict(inputs=batch, data_samples=samples)
