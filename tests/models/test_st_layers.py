import math

import pytest
import torch
from torch.nn import functional as f

from mmsar.models.layers import ASPP, Field, OREPAConv2d, ShuffleAttention
from mmsar.models.layers.aspp import AtrousConv2d


def randomised(layer):
    for parameter in layer.parameters():
        torch.nn.init.normal_(parameter)
    return layer.double()


def test_orepa_is_the_sum_of_its_six_branches_run_apart():
    layer, x = randomised(OREPAConv2d(3, 4)), torch.randn(2, 3, 7, 7).double()

    def square(kernel):
        return kernel.mT.unflatten(2, (3, 3))

    first, second, third = (f.conv2d(x, kernel[..., None, None]) for kernel in layer.before_filters.unbind(1))
    waves = torch.tensor([[math.cos(math.pi * (i + 0.5) * k / 3) for i in range(3)] for k in (1, 2)]).double()
    cosines = torch.cat([waves[:, :, None].expand(2, 3, 3), waves[:, None].expand(2, 3, 3)])[:, None]
    branches = [
        f.conv2d(x, square(layer.plain), padding=1),
        f.avg_pool2d(first, 3, 1, 1),
        f.conv2d(second, cosines, padding=1, groups=4),
        third,
        f.conv2d(x + f.conv2d(x, layer.serial_1x1[..., None, None]), square(layer.serial_3x3), padding=1),
        f.conv2d(
            f.conv2d(x, layer.depthwise.view(24, 1, 3, 3), padding=1, groups=3),
            layer.pointwise.view(4, 24, 1, 1),
        ),
    ]
    expected = sum(scale[:, None, None] * branch for scale, branch in zip(layer.scales, branches, strict=True))
    torch.testing.assert_close(layer(x), expected, atol=1e-5, rtol=1e-5)


@pytest.mark.parametrize('shape', [(3, 3), (6, 6), (6, 7), (7, 4), (15, 15)])
def test_skipping_taps_outside_the_map_is_exact(shape):
    conv, x = randomised(AtrousConv2d(4, rate=6)), torch.randn(2, 4, *shape).double()
    torch.testing.assert_close(conv(x), f.conv2d(x, conv.weight, padding=6, dilation=6))


def test_aspp_trains_at_batch_size_one_and_taps_that_never_learn_stay_zero():
    aspp = ASPP(Field(), 8)
    aspp(torch.randn(1, 8, 8, 8)).square().sum().backward()
    torch.optim.SGD(aspp.parameters(), 0.1).step()
    assert aspp.pooled[1].weight.grad.any()
    assert [bool(branch.conv.weight[..., 0, 0].any()) for branch in aspp.branches[1:]] == [True, False, False]


def test_shuffle_attention_against_group_norm_and_channel_shuffle():
    layer, x = randomised(ShuffleAttention(32)), torch.randn(2, 32, 5, 4).double()
    first, second = x.reshape(16, 4, 5, 4).chunk(2, 1)

    def gate(values, weight, bias):
        return torch.sigmoid(values * weight[:, None, None] + bias[:, None, None])

    first = first * gate(f.adaptive_avg_pool2d(first, 1), layer.channel_weight, layer.channel_bias)
    second = second * gate(
        f.group_norm(second, 2, layer.norm_weight, layer.norm_bias), layer.spatial_weight, layer.spatial_bias
    )
    torch.testing.assert_close(layer(x), f.channel_shuffle(torch.cat([first, second], 1).reshape(x.shape), 2))
