"""The YOLO family in PyTorch, in batches that are scaled on the device. On a GPU each batch is one CUDA graph."""

import math
import threading
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import batched
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mmsar.geometry.selection import Selection
from mmsar.io.threads import usable_cores
from mmsar.models import YOLODetector
from mmsar.models.fusion import fuse
from mmsar.ops.cuda_graphs import GraphedFunction
from mmsar.signal.scaling import RULES
from mmsar.structures.metadata import ModelMetadata

from ..model_builder import has_only_known_layers
from .base import Backend, Found, Patch
from .margins import MarginMask, can_mask_margins
from .pytorch import default_device

_BATCH_SIZE = 8
_BATCH_PIXELS = _BATCH_SIZE * 1024**2  # larger tiles go in smaller batches
_SHAPE_STEP = 256  # pixels. Each new shape costs a GPU as much time as some tens of chips.
_MOST_WORKERS = 4  # more would only wait for Python's lock
_RULES_ON_DEVICE = ('clutter', 'display')  # those that take each pixel by itself
_STAGED_TYPES = dict(uint8=torch.uint8, uint16=torch.uint16, float32=torch.float32, complex64=torch.complex64)

type _Launched = tuple[list[Tensor], torch.cuda.Event | None]


def _to_float16(model: Any) -> None:
    """Halves the network. The head's own tensors, its bins or anchors, keep the decoding in float32."""
    for part in (model.backbone, model.neck, *model.bbox_head.children()):
        part.half()


def _rounds_up_shapes(device: torch.device) -> bool:
    """A GPU must choose kernels and record a graph for each shape. To a CPU a margin is only more work."""
    return device.type == 'cuda'


class BatchedTorchBackend(Backend):
    """Runs a YOLO model on batches of patches, in the same way on every device.

    The calling threads stack the patches as their files store them, and choose among the boxes. Between those two
    steps one thread queues the work on the device and never waits for it, so the next batch is read meanwhile.

    Args:
        model: It is fused in place.
        metadata: Its description.
        score_thr: The least score of a detection.
        float32: Do not use float16, which is otherwise used on a GPU.
    """

    runtime = 'torch'

    def __init__(self, model: YOLODetector, metadata: ModelMetadata, score_thr: float, float32: bool) -> None:
        super().__init__(metadata, score_thr)
        self.device = default_device()
        self._is_cuda = self.device.type == 'cuda'
        self._model: Any = fuse(model).to(self.device)
        self._selection = Selection.of(metadata.keeping_all_above(score_thr).model.get('test_cfg'))
        # A user's own layers may need the range of float32.
        is_halved = self._is_cuda and not float32 and has_only_known_layers(model) and not self.needs_phase
        self.dtype = torch.float16 if is_halved else torch.float32
        if is_halved:
            _to_float16(model)
        self._allows_tf32 = not float32
        has_few_shapes = _rounds_up_shapes(self.device) and can_mask_margins(self._model)
        self._margin_mask = MarginMask(self._model) if has_few_shapes else None
        self._network = GraphedFunction(self._dense_predictions, self.device)
        self._lock = threading.Lock()
        self._stream = torch.cuda.default_stream(self.device) if self._is_cuda else None
        # cuDNN keeps its plans for each thread, so one thread makes all calls that are not replays.
        self._device_thread = ThreadPoolExecutor(1, initializer=self._enter_device)
        if self.device.type != 'cpu':
            self.batch_size, self.workers = _BATCH_SIZE, min(usable_cores() + 1, _MOST_WORKERS)

    def _enter_device(self) -> None:
        if self._is_cuda:
            torch.cuda.set_device(self.device)

    def _dense_predictions(
        self, pixels: Tensor, levels: Tensor | None = None, shapes: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Maps B x H x W pixels to B x A boxes and scores.

        With their B levels, the pixels are scaled first. With B x 2 shapes, the network sees only so much of each.
        """
        if not pixels.is_complex():
            pixels = pixels.float()
        if levels is not None:
            amplitude = pixels.abs() if pixels.is_complex() else pixels
            rule: Any = RULES[self.scaling]  # it takes tensors too
            scaled = rule(amplitude, levels[:, None, None])
            pixels = pixels * torch.where(amplitude > 0, scaled / amplitude, 0) if pixels.is_complex() else scaled
        planes = torch.view_as_real(pixels).permute(0, 3, 1, 2) if pixels.is_complex() else pixels[:, None]
        inputs = self._model.data_preprocessor.network_inputs(planes).to(self.dtype)
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=self._allows_tf32):
            if self._margin_mask and shapes is not None:
                return self._margin_mask.dense_predictions(inputs, shapes)
            return self._model.bbox_head.dense_predictions(self._model.extract_feat(inputs))

    def _launch(self, inputs: dict[str, Tensor]) -> _Launched:
        """Queues a batch. Its results are on the host once the event has passed."""
        with self._lock, torch.no_grad():
            results = [each.to('cpu', non_blocking=self._is_cuda) for each in self._network(**inputs)]
            return results, self._stream.record_event() if self._stream else None

    def _submit(self, inputs: dict[str, Tensor], alone: bool) -> Future[_Launched]:
        """Has a batch queued. A lone caller replays a graph itself, which spares it the wait for another thread."""
        if not (alone and self._network.has_graph(**inputs)):
            return self._device_thread.submit(self._launch, inputs)
        launched: Future[_Launched] = Future()
        with torch.cuda.stream(self._stream):  # the caller may have chosen another
            launched.set_result(self._launch(inputs))
        return launched

    def _stacked(self, images: Sequence[np.ndarray], shape: tuple[int, ...]) -> Tensor:
        """Pads images to one shape. A GPU's batch is filled up to a power of two, so that few graphs serve."""
        count = 2 ** math.ceil(math.log2(len(images))) if self._is_cuda else len(images)
        stacked = torch.empty(count, *shape, dtype=_STAGED_TYPES[images[0].dtype.name], pin_memory=self._is_cuda)
        slots = stacked.numpy()
        for slot, image in zip(slots, images, strict=False):
            height, width = image.shape
            slot[:height, :width] = image
            if image.shape != shape:
                slot[height:], slot[:height, width:] = 0, 0
        slots[len(images) :] = 0
        return stacked

    def _batch_shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        """More padding than the model's own would change the boxes near the edges, unless it is masked."""
        padded = self.view.padded(shape)
        if self._margin_mask is None:
            return padded
        step = math.lcm(_SHAPE_STEP, self.view.pad_size_divisor)
        return tuple(math.ceil(side / step) * step for side in padded)

    def _inputs(self, images: Sequence[np.ndarray], levels: Sequence[float] | None) -> dict[str, Tensor]:
        """Makes the arguments of :meth:`_dense_predictions` for images that have the same batch shape."""
        shape = self._batch_shape(images[0].shape)
        inputs = dict(pixels=self._stacked(images, shape))
        spare = len(inputs['pixels']) - len(images)
        if levels is not None:
            inputs['levels'] = torch.from_numpy(np.array([*levels] + [1] * spare, np.float32))
        shapes = [self.view.padded(image.shape) for image in images]
        if any(own != shape for own in shapes):
            inputs['shapes'] = torch.from_numpy(np.array(shapes + [shape] * spare, np.int64))
        return inputs

    def _predict(self, patches: Sequence[Patch], alone: bool) -> list[Found]:
        are_zoomed = any(self.metadata.test_zoom * patch.zoom != 1 for patch in patches)
        scales_on_device = self.scaling in _RULES_ON_DEVICE and not are_zoomed
        shown = [(patch.signal, (1.0, 1.0)) if scales_on_device else self._scaled(patch) for patch in patches]

        groups = defaultdict(list)
        for index, (image, _) in enumerate(shown):
            groups[self._batch_shape(image.shape), image.dtype].append(index)
        launched = []
        for (shape, _), members in groups.items():
            for indices in batched(members, max(_BATCH_PIXELS // math.prod(shape), 1)):
                levels = [patches[index].level for index in indices] if scales_on_device else None
                inputs = self._inputs([shown[index][0] for index in indices], levels)
                launched.append((indices, self._submit(inputs, alone)))

        found = {}
        for indices, future in launched:
            (boxes, scores), event = future.result()
            if event:
                event.synchronize()
            for index, own_boxes, own_scores in zip(indices, boxes.numpy(), scores.numpy(), strict=False):
                found[index] = self._selection.choose(
                    own_boxes, own_scores, patches[index].signal.shape, shown[index][1]
                )
        return [found[index] for index in range(len(patches))]
