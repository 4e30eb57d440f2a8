"""Replaying a function's GPU kernels as one CUDA graph, so that the card does not wait for Python."""

import gc
import logging
import operator
import random
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import torch
from mmengine.logging import print_log
from torch import Tensor, nn

_MOST_GRAPHS = 128


@dataclass
class Recording:
    """A graph, and the tensors into which each replay writes its results."""

    graph: torch.cuda.CUDAGraph
    outputs: Any


def _layout(name: str, tensor: Tensor) -> tuple:
    return name, tensor.shape, tensor.stride(), tensor.dtype


def _layouts(inputs: dict[str, Tensor]) -> tuple:
    return tuple(_layout(name, each) for name, each in inputs.items())


@contextmanager
def _refusing_host_randomness() -> Iterator[None]:
    """Raises if the block draws random numbers on the host, which a graph would repeat. The draws are undone."""
    python_state, numpy_state, torch_state = random.getstate(), np.random.get_state(), torch.get_rng_state()
    try:
        yield
        numpy_parts = zip(np.random.get_state(), numpy_state, strict=True)
        numpy_is_same = all(np.array_equal(now, before) for now, before in numpy_parts)  # type: ignore[arg-type]
        if not (random.getstate() == python_state and numpy_is_same and torch.get_rng_state().equal(torch_state)):
            raise RuntimeError('it draws random numbers on the host')
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        torch.set_rng_state(torch_state)


@contextmanager
def _refusing_to_wait() -> Iterator[None]:
    """Makes torch raise before it waits for the GPU. The wait itself would break the capture, beyond repair."""
    before = torch.cuda.get_sync_debug_mode()
    with warnings.catch_warnings(action='ignore'):  # that the mode is a prototype
        torch.cuda.set_sync_debug_mode('error')
    try:
        yield
    finally:
        torch.cuda.set_sync_debug_mode(before)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Freeing some old graph would break the capture of a new one."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class GraphRecorder:
    """Keeps a graph for each set of shapes, from the second time that it is met.

    Args:
        device: Anywhere but on CUDA, nothing is recorded.
    """

    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.can_capture = device.type == 'cuda'
        self.forget()

    def forget(self) -> None:
        """Drops all graphs."""
        self.recordings: dict[tuple, Any] = {}
        self._met: set[tuple] = set()
        self._buffers: dict[tuple, Tensor] = {}
        self._pool: Any = None

    def _should_capture(self, key: tuple) -> bool:
        if not self.can_capture or key in self.recordings:
            return False
        was_met = key in self._met
        self._met.add(key)
        return was_met and self._has_room()

    def _has_room(self) -> bool:
        """Graphs keep memory of their own. Work that fills half the card keeps it busy without them."""
        half_the_card = torch.cuda.get_device_properties(self.device).total_memory / 2
        return len(self.recordings) < _MOST_GRAPHS and torch.cuda.max_memory_reserved(self.device) < half_the_card

    def _record(self, function: Callable[[], Any]) -> Recording:
        if self._pool is None:  # no two of the graphs run at once, so they share their memory
            self._pool, self._stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream(self.device)
        graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize(self.device)
        with torch.cuda.stream(self._stream), _without_garbage_collection():
            # In the default mode, a data loader's thread would break the capture by pinning memory.
            graph.capture_begin(self._pool, capture_error_mode='thread_local')
            try:
                with _refusing_to_wait(), _refusing_host_randomness():
                    outputs = function()
            finally:
                graph.capture_end()
        return Recording(graph, outputs)

    @contextmanager
    def _giving_up_on_error(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            reason = str(error).partition('\n')[0]
            message = f'The model cannot be run as a CUDA graph, and will be slower: {reason}'
            print_log(message, 'current', logging.WARNING)
            self.can_capture = False
            self.forget()


class GraphedFunction(GraphRecorder):
    """Calls a function of tensors; on CUDA, as a graph from the second time that it meets the same shapes.

    A graph repeats the kernels of one call, so the function must depend only on the values in its inputs and in
    tensors that stay where they are, such as weights. After any other change, call :meth:`forget`. A function that
    reads from the GPU, or draws random numbers on the host, is found out and called as it is from then on.

    Args:
        function: Takes tensors by keyword.
        device: Where it runs. Anywhere but on CUDA, it is simply called.

    Example:
        >>> double = GraphedFunction(lambda x: 2 * x, torch.device('cpu'))
        >>> double(x=torch.ones(2))
        tensor([2., 2.])
    """

    def __init__(self, function: Callable[..., Any], device: torch.device) -> None:
        super().__init__(device)
        self.function = function

    def __call__(self, **inputs: Tensor) -> Any:
        """Runs the function.

        Args:
            inputs: Tensors on the host or on the device.

        Returns:
            The function's result. The next call may overwrite its tensors, so use or copy them before that.
        """
        if self.device.type == 'cuda':  # a copy from pageable memory would wait for the kernels before it
            inputs = {name: each.pin_memory() if each.is_cpu else each for name, each in inputs.items()}
        key = _layouts(inputs)
        should_capture = self._should_capture(key)
        if should_capture or key in self.recordings:
            buffers = self._fill_buffers(inputs)
            if should_capture:
                self._capture(key, buffers)
        if key in self.recordings:
            self.recordings[key].graph.replay()
            return self.recordings[key].outputs
        return self.function(**{name: each.to(self.device, non_blocking=True) for name, each in inputs.items()})

    def has_graph(self, **inputs: Tensor) -> bool:
        """Tells whether a call would only replay a graph.

        Args:
            inputs: Those of the call.

        Returns:
            Whether a graph has been recorded for their shapes, strides and types.
        """
        return _layouts(inputs) in self.recordings

    def _fill_buffers(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        """Copies the inputs to the places from which the graphs read them."""
        buffers = {}
        for name, each in inputs.items():
            layout = _layout(name, each)
            if layout not in self._buffers:
                self._buffers[layout] = torch.empty_like(each, device=self.device)
            buffers[name] = self._buffers[layout].copy_(each, non_blocking=True)
        return buffers

    def _capture(self, key: tuple, buffers: dict[str, Tensor]) -> None:
        with self._giving_up_on_error():
            self.recordings[key] = self._record(lambda: self.function(**buffers))


class ModuleWatcher:
    """Notices the changes to a model that a graph would miss.

    These are a new attribute, layer or tensor, a weight that is frozen or has moved, and a gradient that is replaced.

    Args:
        model: The model to watch.
        layers_only: Leave out the gradients, and the attributes of the model itself.
    """

    def __init__(self, model: nn.Module, layers_only: bool = False) -> None:
        self._model, self._layers_only = model, layers_only
        self._look()

    def _look(self) -> None:
        modules = list(self._model.modules())
        self._parameters = list(self._model.parameters())
        self._tables: list[dict] = [
            table for each in modules for table in (vars(each), each._modules, each._parameters, each._buffers)
        ]
        if self._layers_only:
            del self._tables[0]
        self._hooks = [
            hooks for each in modules for hooks in (each._forward_pre_hooks, each._forward_hooks, each._backward_hooks)
        ]
        self._seen = self._objects(), self._places()

    def _objects(self) -> list:
        attributes = chain.from_iterable(table.values() for table in self._tables)
        gradients = () if self._layers_only else (parameter.grad for parameter in self._parameters)
        return [*attributes, *gradients]

    def _places(self) -> list[tuple[int, bool]]:
        return [(parameter.data_ptr(), parameter.requires_grad) for parameter in self._parameters]

    def has_changed(self) -> bool:
        """Tells whether graphs of the model must be dropped.

        Returns:
            Whether it has changed since the last call, or has a hook on a layer, which a graph would not call.
        """
        (objects, places), now = self._seen, self._objects()
        if len(objects) == len(now) and all(map(operator.is_, objects, now)) and places == self._places():
            return any(self._hooks)
        self._look()
        return True
