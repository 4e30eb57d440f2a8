from contextlib import nullcontext

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from mmsar.ops.cuda_graphs import GraphRecorder


class ImitatedGraph(TorchDispatchMode):
    """Does on a CPU what matters of a CUDA graph: it repeats the same operators on the same memory, without Python."""

    def capture_begin(self, *args, **kwargs):
        self.calls, self.memory_before = [], {}
        self.__enter__()

    def capture_end(self):
        self.__exit__(None, None, None)
        for storage, contents in self.memory_before.items():  # a real capture computes nothing
            storage.copy_(contents)

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        if operator is torch.ops.aten._local_scalar_dense.default or self._picks_by_mask(operator, args):
            raise RuntimeError(f'{operator} would wait for a GPU')
        for storage in (each.untyped_storage() for each in tree_leaves((args, kwargs)) if torch.is_tensor(each)):
            if storage not in self.memory_before:
                self.memory_before[storage] = storage.clone()
        result = operator(*args, **kwargs or {})
        if not operator.is_view and operator.namespace == 'aten':
            self.calls.append((operator, args, kwargs or {}, result))
        return result

    @staticmethod
    def _picks_by_mask(operator, args):
        if operator is torch.ops.aten.index.Tensor:
            return any(index is not None and index.dtype == torch.bool for index in args[1])
        return torch.Tag.dynamic_output_shape in operator.tags

    @torch.no_grad()
    def replay(self):
        for operator, args, kwargs, result in self.calls:
            for old, new in zip(tree_leaves(result), tree_leaves(operator(*args, **kwargs)), strict=True):
                if isinstance(old, torch.Tensor) and old is not new:
                    old.copy_(new)


@pytest.fixture
def graphs(monkeypatch):
    """Without a GPU, makes ``GraphRecorder`` capture and replay imitated graphs."""
    if torch.cuda.is_available():
        return
    initialise = GraphRecorder.__init__

    def capturing(self, *args, **kwargs):
        initialise(self, *args, **kwargs)
        self.can_capture = True

    monkeypatch.setattr(GraphRecorder, '__init__', capturing)
    monkeypatch.setattr(GraphRecorder, '_has_room', lambda self: True)
    monkeypatch.setattr(torch.cuda, 'CUDAGraph', ImitatedGraph)
    monkeypatch.setattr(torch.cuda, 'stream', nullcontext)
    for name in ('Stream', 'synchronize', 'graph_pool_handle', 'get_sync_debug_mode', 'set_sync_debug_mode'):
        monkeypatch.setattr(torch.cuda, name, lambda *args: None)
