"""The ResNet baselines with graphed parts against the same without. A CPU imitates the graphs."""

import copy

import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.device import get_device
from mmengine.registry import DefaultScope
from mmengine.structures import InstanceData

from mmsar.engine import TunedOptimWrapper
from mmsar.engine.config import load_config, nested
from mmsar.engine.upstream_models import limit_regions
from mmsar.models.layout import to_channels_last
from mmsar.ops.cuda_graphs import GraphedFunction
from mmsar.ops.graphed_module import GraphedModule
from mmsar.registry import MODELS

pytestmark = pytest.mark.usefixtures('graphs')


def thin_detector(name):
    cfg = load_config(name).model
    cfg.backbone.update(init_cfg=None, depth=18, base_channels=8, stem_channels=8, norm_eval=False)
    cfg.neck.update(in_channels=[8, 16, 32, 64], out_channels=16)
    limit_regions(cfg, sampled=8)
    for part in nested(cfg):
        part.update({key: 16 for key, value in part.items() if key.endswith('channels') and value in (256, 1024)})
    with DefaultScope.overwrite_default_scope('mmsar'):
        return to_channels_last(MODELS.build(cfg).to(get_device()))


def batch_for(model, width):
    ship = [20.0, 30, 28, 12, 0.3] if model.data_preprocessor.box_class else [10.0, 20, 40, 36]
    labels = InstanceData(bboxes=torch.tensor([ship]), labels=torch.zeros(1, dtype=torch.long))
    samples = [DetDataSample(gt_instances=labels.clone(), metainfo=dict(img_shape=(64, width))) for _ in range(2)]
    return dict(inputs=list(torch.rand(2, 1, 64, width)), data_samples=samples)


@pytest.mark.parametrize(('name', 'parts'), [('r3det_ssdd-obb', 5), ('s2anet_ssdd-obb', 5), ('faster-rcnn_ssdd', 3)])
def test_graphed_parts_give_the_same_losses_and_accumulated_gradients(name, parts):
    torch.manual_seed(0)
    models = [thin_detector(name)]
    models.append(copy.deepcopy(models[0]))
    wrappers = [
        TunedOptimWrapper(
            False, cuda_graphs=graphs, optimizer=torch.optim.SGD(model.parameters(), 1e-4), accumulative_counts=3
        )
        for model, graphs in zip(models, (True, False), strict=True)
    ]
    for step, width in enumerate([64, 64, 96, 64, 64, 96, 96, 64]):
        models[1].load_state_dict(models[0].state_dict())
        losses, gradients = [], []
        for model, wrapper in zip(models, wrappers, strict=True):
            torch.manual_seed(step)
            with torch.backends.cudnn.flags(enabled=True, deterministic=True, allow_tf32=False):
                losses.append(model.train_step(batch_for(model, width), wrapper))
            gradients.append({key: each.grad for key, each in model.named_parameters() if each.grad is not None})
        torch.testing.assert_close(*losses, rtol=1e-4, atol=1e-5)
        assert gradients[0].keys() == gradients[1].keys()
        for key, expected in gradients[1].items():
            assert (gradients[0][key] - expected).norm() <= 0.01 * expected.norm() + 1e-6, key
    assert gradients[0]
    assert [bool(part.recordings) for part in wrappers[0].graphed_parts.parts] == [True] * parts


def test_a_function_has_a_graph_for_the_shapes_that_it_has_met_twice():
    double, ones = GraphedFunction(lambda x: 2 * x, torch.device(get_device())), torch.ones(2)
    double(x=ones)
    assert not double.has_graph(x=ones)
    double(x=ones)
    assert double.has_graph(x=ones)
    assert not double.has_graph(x=torch.ones(3))


def test_autocast_ends_with_a_step_that_records_graphs():
    model = thin_detector('retinanet_ssdd')
    wrapper = TunedOptimWrapper('bfloat16', optimizer=torch.optim.SGD(model.parameters(), 0))
    batch = batch_for(model, 64)
    losses = [model.train_step(batch, wrapper)['loss'].item() for _ in range(3)]
    assert not torch.is_autocast_enabled(get_device())
    assert all(part.recordings for part in wrapper.graphed_parts.parts)
    assert losses[1:] == pytest.approx(losses[:1] * 2, rel=0.01)


def test_a_second_call_in_a_step_runs_as_it_is_and_a_late_backward_pass_is_refused():
    layers = torch.nn.Sequential(torch.nn.Conv2d(2, 2, 1), torch.nn.Tanh()).to(get_device())
    graphed, (first, second) = GraphedModule(layers), torch.rand(2, 1, 2, 4, 4, device=get_device())
    expected = torch.autograd.grad((layers(first) * layers(second)).sum(), layers[0].weight)
    for _ in range(3):
        graphed.begin_step()
        found = torch.autograd.grad((graphed(first) * graphed(second)).sum(), layers[0].weight)
        torch.testing.assert_close(found, expected)
    results = []
    for inputs in (first, second):
        graphed.begin_step()
        results.append(graphed(inputs))
    with pytest.raises(RuntimeError, match='cuda_graphs=False'):
        results[0].sum().backward()
