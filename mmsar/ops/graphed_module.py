"""One part of a network as two CUDA graphs, forward and backward, inside a step that otherwise runs as it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._pytree import TreeSpec, tree_flatten, tree_unflatten

from .cuda_graphs import GraphRecorder, ModuleWatcher, Recording


@dataclass
class _Passes:
    """The graphs for one set of shapes, and the tensors that they read."""

    inputs: list[Tensor]
    forward: Recording  # gives the outputs as a flat list
    output_structure: TreeSpec
    differentiable: list[int]  # the numbers of the outputs that take a gradient
    output_gradients: list[Tensor]
    backward: Recording  # gives a gradient or None for each input, and then for each weight


def _copies(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Clones a graph's results with one call, since its next replay overwrites them."""
    return tuple(torch._foreach_mul(list(tensors), 1))


class _Replay(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, part: 'GraphedModule', passes: _Passes, *inputs_and_weights: Tensor) -> tuple[Tensor, ...]:
        ctx.part, ctx.passes = part, passes
        ctx.call = part.last_call = object()
        torch._foreach_copy_(passes.inputs, inputs_and_weights[: len(passes.inputs)])
        passes.forward.graph.replay()
        outputs = _copies(passes.forward.outputs)
        ctx.mark_non_differentiable(*(each for n, each in enumerate(outputs) if n not in passes.differentiable))
        return outputs

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        if ctx.part.last_call is not ctx.call:
            raise RuntimeError(
                'CUDA graphs need one backward pass after each forward pass. Set optim_wrapper.cuda_graphs=False.'
            )
        passes, ctx.part.last_call = ctx.passes, None
        torch._foreach_copy_(passes.output_gradients, [gradients[number] for number in passes.differentiable])
        passes.backward.graph.replay()
        found = iter(_copies([each for each in passes.backward.outputs if each is not None]))
        return None, None, *(None if each is None else next(found) for each in passes.backward.outputs)


class GraphedModule(GraphRecorder):
    """Stands in for a module's ``forward`` in training; on CUDA, as graphs from the second time that it meets a shape.

    Unlike ``torch.cuda.make_graphed_callables`` it takes new shapes, runs beside a loader that pins memory, lets
    gradients accumulate, and calls the module as it is where graphs would not do the same.

    Args:
        module: It takes and gives tensors, or lists of them, and reads no attribute of its own that changes.
    """

    def __init__(self, module: nn.Module) -> None:
        super().__init__(next(module.parameters()).device)
        self.module = module
        self._watcher = ModuleWatcher(module, layers_only=True)
        self._is_free = False
        self.last_call: object = None  # whose activations the graphs hold

    def begin_step(self) -> None:
        """Allows one replay. The graphs have room for what a single backward pass needs."""
        if self._watcher.has_changed():
            self.forget()
        self._is_free = True

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Computes what the module's ``forward`` does."""
        inputs, structure = tree_flatten(args)
        if self._is_free and torch.is_grad_enabled() and not kwargs and all(map(torch.is_tensor, inputs)):
            self._is_free = False
            layouts = [(each.shape, each.stride(), each.dtype, each.requires_grad) for each in inputs]
            precision = torch.is_autocast_enabled(self.device.type), torch.get_autocast_dtype(self.device.type)
            key = (structure, precision, *layouts)
            if self._should_capture(key):
                with self._giving_up_on_error():
                    self._capture(key, inputs, structure)
            if key in self.recordings:
                passes = self.recordings[key]
                outputs = _Replay.apply(self, passes, *inputs, *self._weights.values())
                return tree_unflatten(outputs, passes.output_structure)
        return type(self.module).forward(self.module, *args, **kwargs)

    def _capture(self, key: tuple, examples: list[Tensor], structure: TreeSpec) -> None:
        self._weights = {name: each for name, each in self.module.named_parameters() if each.requires_grad}
        if not self._weights:
            return
        # The weights themselves would tie the recording to the stream on which earlier steps gave them gradients.
        aliases = {name: each.detach().requires_grad_() for name, each in self._weights.items()}
        inputs = [each.detach().clone().requires_grad_(each.requires_grad) for each in examples]
        sources = [*inputs, *aliases.values()]

        forward = self._record(
            lambda: torch.func.functional_call(self.module, aliases, tree_unflatten(inputs, structure))
        )
        outputs, output_structure = tree_flatten(forward.outputs)
        differentiable = [number for number, each in enumerate(outputs) if each.requires_grad]
        output_gradients = [torch.zeros_like(outputs[number]) for number in differentiable]

        def differentiate() -> list[Tensor | None]:
            results, wanted = [outputs[n] for n in differentiable], [each for each in sources if each.requires_grad]
            with torch.autocast(self.device.type, enabled=False):
                found = iter(torch.autograd.grad(results, wanted, output_gradients, allow_unused=True))
            return [next(found) if each.requires_grad else None for each in sources]

        backward = self._record(differentiate)
        forward.outputs = [each.detach() for each in outputs]
        self.recordings[key] = _Passes(inputs, forward, output_structure, differentiable, output_gradients, backward)
