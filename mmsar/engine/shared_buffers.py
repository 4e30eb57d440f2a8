"""Passing batches of images from a loader's workers through shared memory that is used again and again."""

import os
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from mmsar.models.batching import padded_pixels

_HEADER = 16  # values before a buffer's images. The first is 1 from when a worker fills it until its batch is freed.

_receivers: weakref.WeakValueDictionary[int, 'SharedBuffers'] = weakref.WeakValueDictionary()


def _images_in(buffer: Tensor, shape: torch.Size) -> Tensor:
    return buffer[_HEADER : _HEADER + shape.numel()].view(shape)


def _give_back(buffer: Tensor, process: int) -> None:
    if os.getpid() == process:  # and not one that has since been forked from it
        buffer[0] = 0


def _receive(receiver: int, name: tuple[int, int], shape: torch.Size, new_buffer: Tensor | None) -> Tensor:
    return _receivers[receiver].read(name, shape, new_buffer)


@dataclass
class _Message:
    """Is unpickled as the images that it points to."""

    arguments: tuple

    def __reduce__(self) -> tuple:
        return _receive, self.arguments


class SharedBuffers:
    """Shared memory that workers stack their batches into. A buffer goes back to its worker when its batch is freed.

    A data loader makes new shared memory for each batch. The kernel must then clear it, map it into two processes and
    free it, page by page, which takes longer than filling it. Make this object before the workers start.
    """

    def __init__(self) -> None:
        self._own: list[Tensor] = []  # in a worker
        self._received: dict[tuple[int, int], Tensor] = {}  # in the main process, by worker and number
        self._receiver = id(self)
        _receivers[self._receiver] = self

    def stack(self, images: Sequence[Tensor]) -> _Message:
        """Does what ``stack_images`` does, in a worker.

        Args:
            images: B tensors of C x H x W, in float32.

        Returns:
            An object that arrives in the main process as B x C x H x W images.
        """
        pixels = padded_pixels(images)
        shape = torch.Size([len(pixels), *pixels[0].shape])
        size = _HEADER + shape.numel()
        number = next((number for number, buffer in enumerate(self._own) if buffer[0] == 0), len(self._own))
        new_buffer = None
        if number == len(self._own) or len(self._own[number]) < size:
            new_buffer = torch.empty(size, dtype=torch.float32).share_memory_()
            self._own[number : number + 1] = [new_buffer]
        self._own[number][0] = 1
        torch.stack(pixels, out=_images_in(self._own[number], shape))
        return _Message((self._receiver, (os.getpid(), number), shape, new_buffer))

    def read(self, name: tuple[int, int], shape: torch.Size, new_buffer: Tensor | None) -> Tensor:
        """Returns a batch that lies in a buffer, in the main process.

        Args:
            name: The worker's process and the buffer's number.
            shape: The batch's (B, H, W, C).
            new_buffer: The buffer itself, when it is used for the first time.

        Returns:
            B x C x H x W images, channels-last.
        """
        if new_buffer is not None:
            self._received[name] = new_buffer
        buffer = self._received[name]
        pixels = _images_in(buffer, shape).numpy()  # an array lives as long as any view of a tensor made from it
        weakref.finalize(pixels, _give_back, buffer, os.getpid())
        return torch.from_numpy(pixels).permute(0, 3, 1, 2)
