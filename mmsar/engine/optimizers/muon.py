"""Muon (Jordan et al., 2024) for convolutional networks. torch's takes only matrices, and needs fast bfloat16."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from mmsar.registry import OPTIMIZERS

_QUINTIC = (3.4445, -4.7750, 2.0315)  # Muon's Newton-Schulz coefficients
# Of a matrix's short side. AdamW takes thinner ones, such as the stem, and wider ones, whose cost grows as the cube.
_SIDES = range(16, 513)


def _inverse_root(gram: Tensor, steps: int) -> Tensor:
    """Approximates the inverse square roots of N x S x S Gram matrices, by Muon's Newton-Schulz iteration."""
    a, b, c = _QUINTIC
    squared_norm = gram.diagonal(dim1=1, dim2=2).sum(1).clamp(min=1e-24)[:, None, None]
    gram, total = gram / squared_norm, None
    for step in range(steps):
        factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        factor.diagonal(dim1=1, dim2=2).add_(a)
        total = factor if total is None else factor @ total
        if step < steps - 1:
            gram = factor @ gram @ factor
    return total * squared_norm.rsqrt()  # type: ignore[operator]


def orthogonalise(batches: list[Tensor], steps: int = 5) -> list[Tensor]:
    """Brings the singular values of matrices near 1.

    The iteration is carried out on the small Gram matrix. So the long side enters only two products, and all matrices
    with the same short side share the others.

    Args:
        batches: Each is N x rows x columns, with sizes of its own.
        steps: Of the Newton-Schulz iteration.

    Returns:
        Batches of the same shapes, with the same singular vectors.
    """
    wide = [each.mT if each.shape[1] > each.shape[2] else each for each in batches]
    results = list(batches)
    for side in {each.shape[1] for each in wide}:
        numbers = [number for number, each in enumerate(wide) if each.shape[1] == side]
        roots = _inverse_root(torch.cat([wide[number] @ wide[number].mT for number in numbers]), steps)
        for number, root in zip(numbers, roots.split([len(wide[number]) for number in numbers]), strict=True):
            is_wide = wide[number] is batches[number]
            results[number] = root @ batches[number] if is_wide else batches[number] @ root.mT
    return results


def _as_vector(kernels: Iterable[Any]) -> Tensor:
    """Joins kernels, each in the order in which it lies in memory if it is channels-last."""
    return torch.cat([kernel.movedim(1, -1).flatten() for kernel in kernels])


def _fill_from_vector(kernels: list[Tensor], vector: Tensor) -> None:
    """Undoes :func:`_as_vector`, in place."""
    targets = [kernel.movedim(1, -1) for kernel in kernels]
    parts = vector.split([kernel.numel() for kernel in kernels])
    torch._foreach_copy_(targets, [part.view_as(target) for part, target in zip(parts, targets, strict=True)])


def _matrix_shape(parameter: Tensor) -> tuple[int, int]:
    return len(parameter), parameter.numel() // len(parameter)


@OPTIMIZERS.register_module(name='ConvMuon')
class Muon(torch.optim.AdamW):
    """Steps each kernel along its orthogonalised momentum, and every other parameter as AdamW does.

    Updates are scaled to AdamW's usual size, so the two share ``lr`` and ``weight_decay``.

    Args:
        params: The parameters, or groups of them.
        momentum: Of the kernels, in Nesterov's form.
        kwargs: Those of ``torch.optim.AdamW``.
    """

    def __init__(self, params: Iterable, momentum: float = 0.9, **kwargs: Any) -> None:
        super().__init__(params, **kwargs)
        self.momentum = momentum

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        gradients = {}
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for kernel in group['params']:
                if kernel.grad is not None and kernel.ndim > 1 and min(_matrix_shape(kernel)) in _SIDES:
                    by_shape[_matrix_shape(kernel)].append(kernel)
                    gradients[kernel] = kernel.grad
            if by_shape:
                self._step_kernels(by_shape, group['lr'], group['weight_decay'])
        for kernel in gradients:
            kernel.grad = None  # so that AdamW passes it over
        try:
            super().step()
        finally:
            for kernel, gradient in gradients.items():
                kernel.grad = gradient

    def _step_kernels(self, by_shape: dict[tuple[int, int], list[Tensor]], lr: float | Tensor, decay: float) -> None:
        """Steps all kernels together. On a GPU, the time goes by the number of calls."""
        kernels = [kernel for alike in by_shape.values() for kernel in alike]
        for kernel in kernels:
            if not self.state[kernel]:
                self.state[kernel].update(step=torch.zeros(()), velocity=torch.zeros_like(kernel))
        velocities = [self.state[kernel]['velocity'] for kernel in kernels]
        gradient = _as_vector(kernel.grad for kernel in kernels)
        old_weight, old_velocity = _as_vector(kernels), _as_vector(velocities)

        # In float16, GradScaler leaves it to a fused optimiser to unscale, and to skip a step that overflowed.
        scale, overflowed = getattr(self, 'grad_scale', None), getattr(self, 'found_inf', None)
        if scale is not None:
            gradient /= scale
        velocity = old_velocity.lerp(gradient, 1 - self.momentum)
        sizes = [len(alike) * alike[0].numel() for alike in by_shape.values()]
        parts = gradient.lerp_(velocity, self.momentum).split(sizes)
        directions = orthogonalise([part.view(-1, *shape) for part, shape in zip(parts, by_shape, strict=True)])
        torch._foreach_mul_(directions, [0.2 * max(shape) ** 0.5 for shape in by_shape])
        update = torch.cat([direction.flatten() for direction in directions]).mul_(-lr)
        weight = update.add_(old_weight * (1 - lr * decay))
        if overflowed is not None:
            weight = torch.where(overflowed > 0, old_weight, weight)
            velocity = torch.where(overflowed > 0, old_velocity, velocity)
        _fill_from_vector(kernels, weight)
        _fill_from_vector(velocities, velocity)
