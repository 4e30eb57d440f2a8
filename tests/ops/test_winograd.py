import copy

import torch
from hypothesis import given
from hypothesis import strategies as st

from mmsar.ops import winograd


@given(st.integers(1, 3), st.integers(1, 13), st.integers(1, 13))
def test_values_and_gradients_equal_torchs(batch, height, width):
    inputs = [torch.randn(shape, requires_grad=True) for shape in ((batch, 5, height, width), (7, 5, 3, 3), (7,))]
    found, expected = winograd.convolve(*inputs), torch.conv2d(*inputs, padding=1)
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    upstream = torch.randn_like(expected)
    gradients = (torch.autograd.grad(each, inputs, upstream) for each in (found, expected))
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=0)


def test_it_takes_only_the_convolutions_that_it_equals(monkeypatch):
    others = (dict(padding=2, dilation=2), dict(groups=2), dict(padding_mode='reflect'), dict(stride=2))
    plain = torch.nn.Sequential(*(torch.nn.Conv2d(128, 128, 3, **dict(padding=1) | each) for each in ({}, *others)))
    winograd.use_winograd(tuned := copy.deepcopy(plain))
    x, calls, convolve = torch.randn(2, 128, 16, 16), [], winograd.convolve
    monkeypatch.setattr(winograd, 'convolve', lambda *inputs: calls.append(1) or convolve(*inputs))
    torch.testing.assert_close(tuned(x), plain(x))
    with torch.no_grad():
        tuned(x)
    assert calls == [1]
