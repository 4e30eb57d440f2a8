"""A batch's labels as flat tensors."""

import torch
from mmdet.structures import SampleList
from mmdet.structures.bbox import get_box_tensor
from torch import Tensor

from mmsar.errors import InputError

from .coders import UprightCoder


def batch_ships(samples: SampleList, coder: UprightCoder, dtype: torch.dtype) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The boxes, classes, image indices and CMixUp weights of all ships."""
    ships = [sample.gt_instances for sample in samples]
    boxes = torch.cat([get_box_tensor(own.bboxes) for own in ships])
    if boxes.shape[1] != coder.box_size:
        raise InputError(f"This model needs a data set with box_type='{coder.box_type}'.")
    images = torch.cat([torch.full_like(own.labels, index) for index, own in enumerate(ships)])
    weights = torch.cat([own.get('weights', torch.ones_like(own.labels)) for own in ships])
    return coder.canonical(boxes.to(dtype)), torch.cat([own.labels for own in ships]), images, weights
