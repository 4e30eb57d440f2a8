"""Training batches that are stacked in the loader's workers, so that the main process has almost nothing to do."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import BaseBoxes, get_box_tensor
from mmengine.dataset import pseudo_collate
from mmengine.structures import BaseDataElement, InstanceData
from torch import Tensor
from torch.nn import functional
from torch.utils.data import default_collate

import mmsar.registry

FUNCTIONS = mmsar.registry.root.FUNCTIONS.children['mmsar']


@dataclass
class FlatInstances:
    """The ``InstanceData`` of all images of a batch, with each field as one array.

    They are NumPy arrays because those cross from a worker inside the message, where each tensor needs a file.

    Attributes:
        fields: N x ... values by name, such as ``bboxes`` and ``labels``, image after image.
        counts: How many of the N instances each image has.
        box_classes: The class of each field that was one of MMDetection's box classes.
    """

    fields: dict[str, np.ndarray]
    counts: list[int]
    box_classes: dict[str, type[BaseBoxes]]

    @classmethod
    def join(cls, instances: Sequence[InstanceData]) -> 'FlatInstances':
        """Concatenate the instances of several images, whose fields are tensors or boxes on the CPU."""
        fields, box_classes = {}, {}
        for name, value in instances[0].items():
            fields[name] = torch.cat([get_box_tensor(own[name]) for own in instances]).numpy()
            if isinstance(value, BaseBoxes):
                box_classes[name] = type(value)
        return cls(fields, [len(own) for own in instances], box_classes)

    def split(self, device: torch.device | str) -> list[InstanceData]:
        """Give each image its instances back, with one copy to ``device`` for each field."""
        instances = [InstanceData() for _ in self.counts]
        for name, values in self.fields.items():
            parts = torch.tensor(values).to(device, non_blocking=True).split(self.counts)
            for own, part in zip(instances, parts, strict=True):
                own[name] = self.box_classes[name](part, clone=False) if name in self.box_classes else part
        return instances


class SampleBatch(BaseDataElement):
    """A batch's data samples in a form that is cheap to send and to move.

    It can be indexed and iterated like a list of ``DetDataSample``, which it builds when first asked. The YOLO heads
    never ask: they read ``instances``. It is a ``BaseDataElement`` so that any data preprocessor calls its ``to``.

    Args:
        instances: The samples' data fields by name, such as ``gt_instances``.
        metainfos: The ``metainfo`` of each sample.
        image_shapes: The (height, width) of each image, before the batch was padded.
        device: Where the samples are to be built.
    """

    def __init__(
        self,
        instances: dict[str, FlatInstances],
        metainfos: list[dict],
        image_shapes: list[tuple[int, int]],
        device: torch.device | str = 'cpu',
    ) -> None:
        super().__init__()
        self.instances, self.metainfos, self.image_shapes, self.device = instances, metainfos, image_shapes, device

    @cached_property
    def _samples(self) -> list[DetDataSample]:
        samples = [DetDataSample(metainfo=metainfo) for metainfo in self.metainfos]
        for name, flat in self.instances.items():
            for sample, own in zip(samples, flat.split(self.device), strict=True):
                setattr(sample, name, own)
        return samples

    @property
    def is_unpacked(self) -> bool:
        """Whether the samples have been built. They may since have been changed, so ``instances`` no longer counts."""
        return '_samples' in vars(self)

    def to(self, device: torch.device | str, non_blocking: bool = False) -> Any:  # type: ignore[override]
        """Return a copy for ``device``; a plain list, if the samples have been built."""
        if self.is_unpacked:
            return [sample.to(device, non_blocking=non_blocking) for sample in self]
        return SampleBatch(self.instances, [copy.copy(each) for each in self.metainfos], self.image_shapes, device)

    def __len__(self) -> int:
        return len(self.metainfos)

    def __getitem__(self, index: int) -> DetDataSample:
        return self._samples[index]

    def __iter__(self) -> Iterator[DetDataSample]:
        return iter(self._samples)


def padded_pixels(images: Sequence[Tensor]) -> list[Tensor]:
    """Bring images to one size, with zeros at the right and the bottom of the smaller ones.

    Args:
        images: B tensors of C x H x W.

    Returns:
        B tensors of H x W x C.
    """
    height = max(image.shape[1] for image in images)
    width = max(image.shape[2] for image in images)
    padded = []
    for image in images:
        pixels = image.permute(1, 2, 0)
        if pixels.shape[:2] != (height, width):
            pixels = functional.pad(pixels, (0, 0, 0, width - pixels.shape[1], 0, height - pixels.shape[0]))
        padded.append(pixels)
    return padded


def stack_images(images: Sequence[Tensor]) -> Tensor:
    """Pad images to one size, and stack them.

    Args:
        images: B tensors of C x H x W.

    Returns:
        B x C x H x W, channels-last. In a worker it lies in shared memory, so sending it copies nothing.
    """
    return default_collate(padded_pixels(images)).permute(0, 3, 1, 2)


def _layout_of(item: Any) -> tuple[int, dict[str, set[str]]] | None:
    """Describe a pipeline's result by its channels and its fields, or return None if it cannot be stacked."""
    if not isinstance(item, dict) or item.keys() != {'inputs', 'data_samples'}:
        return None
    image, sample = item['inputs'], item['data_samples']
    if not isinstance(image, Tensor) or image.dtype != torch.float32 or type(sample) is not DetDataSample:
        return None
    fields = {}
    for name, instances in sample.items():
        if not isinstance(instances, InstanceData) or instances.metainfo:
            return None
        if not all(isinstance(value, Tensor | BaseBoxes) for value in instances.values()):
            return None
        fields[name] = set(instances.keys())
    return len(image), fields


@FUNCTIONS.register_module()
def stack_collate(data_batch: Sequence[dict], stack: Callable = stack_images, _scope_: str | None = None) -> dict:
    """Collate a batch into one tensor of images and flat arrays of labels.

    A batch that holds anything else (masks, 8-bit images, complex images beside real ones) is left to MMEngine's
    ``pseudo_collate``.

    Args:
        data_batch: B results of a pipeline, each with ``inputs`` (C x H x W) and ``data_samples``.
        stack: Makes one batch of the images.
        _scope_: Is ignored. MMEngine passes it on when the config comes from an ``mmsar::`` base.

    Returns:
        ``inputs``, B x C x H x W, and ``data_samples``, a :class:`SampleBatch`.

    Example:
        >>> train_dataloader = dict(collate_fn=dict(type='mmsar.stack_collate'))
    """
    layouts = [_layout_of(item) for item in data_batch]
    if layouts[0] is None or any(layout != layouts[0] for layout in layouts):
        return pseudo_collate(data_batch)
    images = [item['inputs'] for item in data_batch]
    samples = [item['data_samples'] for item in data_batch]
    _, fields = layouts[0]
    batch = SampleBatch(
        instances={name: FlatInstances.join([sample.get(name) for sample in samples]) for name in fields},
        metainfos=[sample.metainfo for sample in samples],
        image_shapes=[(image.shape[1], image.shape[2]) for image in images],
    )
    return dict(inputs=stack(images), data_samples=batch)


@FUNCTIONS.register_module()
def flat_collate(data_batch: dict, _scope_: str | None = None) -> dict:
    """Collate a batch that its data set has made in one piece, as ``RenderedWindows`` does.

    Args:
        data_batch: ``inputs``, B x C x H x W; ``gt_instances``, arrays by name that hold all ships, image after image;
            and ``counts``, the number of ships in each image.
        _scope_: Is ignored. MMEngine passes it on when the config comes from an ``mmsar::`` base.

    Returns:
        ``inputs``, and ``data_samples``, a :class:`SampleBatch`.
    """
    images, counts = data_batch['inputs'], data_batch['counts']
    shape = (images.shape[2], images.shape[3])
    batch = SampleBatch(
        instances=dict(gt_instances=FlatInstances(data_batch['gt_instances'], counts, {})),
        metainfos=[dict(img_shape=shape) for _ in counts],
        image_shapes=[shape] * len(counts),
    )
    return dict(inputs=images, data_samples=batch)
