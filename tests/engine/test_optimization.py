import copy

import pytest
import torch
from mmengine.device import get_device
from mmengine.optim import build_optim_wrapper

from mmsar.engine import Muon, TunedOptimWrapper
from mmsar.engine.optimizers.muon import orthogonalise


def by_quintic(matrices):
    u, values, vt = torch.linalg.svd(matrices.double(), full_matrices=False)
    values = values / values.norm(dim=-1, keepdim=True)
    for _ in range(5):
        values = 3.4445 * values - 4.7750 * values**3 + 2.0315 * values**5
    return (u * values[..., None, :] @ vt).float()


def test_orthogonalising_keeps_singular_vectors_and_maps_the_values_by_the_quintic():
    shapes = [(2, 32, 288), (2, 64, 64), (1, 96, 16), (3, 16, 40)]
    batches = [torch.randn(shape) * torch.logspace(0, -2, shape[2]) for shape in shapes]
    torch.testing.assert_close(orthogonalise(batches), [by_quintic(each) for each in batches], atol=5e-3, rtol=0)


def test_muon_is_stable_for_zero_and_rank_one_gradients():
    zero, rank_one = orthogonalise([torch.zeros(1, 16, 32), torch.randn(8, 256, 1) * torch.randn(8, 1, 2304)])
    assert not zero.any()
    assert torch.linalg.matrix_norm(rank_one, 2).max() < 1.5


def test_muon_moves_each_kernel_along_its_own_gradient_in_either_layout():
    kernels = [torch.randn(shape) for shape in [(16, 8, 3, 3), (48, 16, 1, 1), (16, 72), (16, 8, 3, 3)]]
    kernels[0] = kernels[0].to(memory_format=torch.channels_last)
    expected = []
    for kernel in kernels:
        kernel.grad = torch.randn_like(kernel)
        direction = by_quintic(kernel.grad.flatten(1))
        expected.append(0.95 * kernel - 0.1 * 0.2 * max(direction.shape) ** 0.5 * direction.view(kernel.shape))
    Muon(kernels, lr=0.1, weight_decay=0.5).step()
    torch.testing.assert_close(kernels, expected, atol=1e-3, rtol=0)


def test_muon_leaves_vectors_to_adamw():
    ours = torch.nn.Conv2d(16, 16, 3)
    theirs = copy.deepcopy(ours)
    for layer, optimizer in ((ours, Muon), (theirs, torch.optim.AdamW)):
        layer(torch.arange(16 * 25.0).view(1, 16, 5, 5)).square().sum().backward()
        optimizer(layer.parameters(), lr=0.1).step()
    torch.testing.assert_close(ours.bias, theirs.bias)
    assert not torch.allclose(ours.weight, theirs.weight)


@pytest.mark.parametrize(
    ('amp', 'dtype'), [(False, torch.float32), ('bfloat16', torch.bfloat16), ('float16', torch.float16)]
)
def test_precision_and_loss_multiplier(amp, dtype):
    layer = torch.nn.Linear(1, 1, bias=False, device=get_device())
    start = layer.weight.item()
    wrapper = TunedOptimWrapper(amp, loss_multiplier=64, optimizer=torch.optim.SGD(layer.parameters(), 1.0))
    with wrapper.optim_context(layer):
        output = layer(torch.ones_like(layer.weight))
    wrapper.update_params(output.float().sum() / 1024)
    assert output.dtype == dtype
    assert start - layer.weight.item() == pytest.approx(1 / 16)


def test_biases_and_norms_are_spared_weight_decay():
    model = torch.nn.Sequential(torch.nn.Conv2d(1, 2, 3), torch.nn.BatchNorm2d(2))
    wrapper = build_optim_wrapper(
        model, dict(constructor='mmsar.NormSparingConstructor', optimizer=dict(type='SGD', lr=1, weight_decay=0.1))
    )
    assert [(len(group['params']), group['weight_decay']) for group in wrapper.optimizer.param_groups] == [
        (1, 0.1),
        (3, 0),
    ]
