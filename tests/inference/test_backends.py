"""The runtimes against each other. PyTorch's run on a GPU if there is one."""

import threading

import numpy as np
import pytest
import torch

from mmsar.apis import ShipDetector
from mmsar.engine.config import load_config
from mmsar.geometry import polygon_iou
from mmsar.inference import gpu_choice, loading
from mmsar.inference.backends import pytorch_batches
from mmsar.inference.backends.base import Patch
from mmsar.inference.backends.margins import MarginMask, can_mask_margins
from mmsar.inference.backends.pytorch import TorchBackend, default_device
from mmsar.inference.backends.pytorch_batches import BatchedTorchBackend, _to_float16
from mmsar.inference.model_builder import rebuild
from mmsar.io.containers import ImageRef
from mmsar.io.model_files import find_model
from mmsar.models.fusion import fuse
from mmsar.registry import MODELS
from mmsar.signal.level import sea_level
from mmsar.simulation import simulate_scene


@pytest.fixture(scope='module')
def slc():
    return simulate_scene(np.random.default_rng(0), 256)[0]


def assert_alike(found, expected, score_gap, least_iou):
    """Each sure box of either side has its like on the other."""
    for one, other in ((found, expected), (expected, found)):
        sure = one[one.scores > 0.4]
        if len(sure.scores):
            overlaps = polygon_iou(sure.polygons, other.polygons)
            assert overlaps.max(1).min() > least_iou
            np.testing.assert_allclose(other.scores[overlaps.argmax(1)], sure.scores, atol=score_gap)


@pytest.mark.parametrize('name', ['default', 'st-yolov8-n-zoo_ssdd', 'cv-yolo-n_slc', 'looks-n_slc'])
@pytest.mark.parametrize('float32', [True, False])
def test_batches_find_what_the_models_own_test_step_finds(slc, name, float32, monkeypatch):
    monkeypatch.setattr(pytorch_batches, '_rounds_up_shapes', lambda device: True)  # as a GPU does
    plain = TorchBackend(*rebuild(find_model(name), 0.25), 0.25)
    fast = BatchedTorchBackend(*rebuild(find_model(name), 0.25), 0.25, float32)
    level = sea_level(np.abs(slc))
    signal = slc if fast.needs_phase else (np.abs(slc) * 50 / level).astype(np.uint16)
    level = sea_level(np.abs(signal))
    # Three share a padded shape, and one does not.
    patches = [Patch(part, level) for part in (signal[:128], signal[:, :90], signal[130:], signal[64:180, 3:])]
    for given in (patches, [Patch(signal, level, 1.03)]):
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            expected = plain.find(given)
        assert any((each.scores > 0.4).any() for each in expected)
        for _ in range(3):  # on a GPU: as it is, while it is recorded, and replayed
            for found, wanted in zip(fast.find(given), expected, strict=True):
                assert_alike(found, wanted, *((1e-3, 0.99) if float32 else (0.03, 0.8)))
    assert bool(fast._network.recordings) == torch.cuda.is_available()


def test_only_a_lone_caller_replays_a_graph_itself(slc):
    backend = BatchedTorchBackend(*rebuild(find_model('default'), 0.25), 0.25, False)
    graphed, threads = backend._network, []

    def network(**inputs):
        threads.append(threading.current_thread())
        return graphed(**inputs)

    # A GPU records a graph at the second call.
    network.has_graph = graphed.has_graph if backend.device.type == 'cuda' else lambda **inputs: len(threads) >= 2
    backend._network = network
    patches = [Patch(np.abs(slc), sea_level(np.abs(slc)))]
    first, *others = (backend.find(patches, alone)[0] for alone in (True, True, True, False))
    assert [thread is threading.current_thread() for thread in threads] == [False, False, True, False]
    assert len(first.scores)
    for found in others:
        np.testing.assert_allclose(found.polygons, first.polygons, atol=0.1)


@pytest.mark.parametrize('name', ['lite-obb_ssdd-obb', 'yolov8-n_ssdd'])
def test_a_masked_margin_changes_no_prediction(name):
    device = default_device()
    model = MODELS.build(load_config(name).model).to(device, torch.float64)
    images = torch.rand(2, 1, 128, 160, dtype=torch.float64, device=device)
    shapes = [(64, 96), (128, 32)]
    with torch.no_grad():
        for norm in model.modules():
            if isinstance(norm, torch.nn.BatchNorm2d):
                norm.momentum = 1  # so that one batch gives every layer its usual range, and a bias
        model.bbox_head(model.extract_feat(images))
        assert can_mask_margins(fuse(model))
        boxes, scores = MarginMask(model).dense_predictions(images, torch.tensor(shapes, device=device))
        for index, (height, width) in enumerate(shapes):
            expected = model.bbox_head.dense_predictions(model.extract_feat(images[None, index, :, :height, :width]))
            inside = scores[index, :, 0] > 0
            torch.testing.assert_close((boxes[None, index, inside], scores[None, index, inside]), expected)


@pytest.mark.parametrize('name', ['st-yolov8-n-zoo_ssdd', 'cv-yolo-n_slc', 'looks-n_slc'])
def test_margins_are_not_masked_for_layers_that_could_see_them(name):
    assert not can_mask_margins(fuse(rebuild(find_model(name), 0.25)[0]))


def test_a_scene_gives_the_same_ships_in_both_runtimes(slc):
    scene = np.tile(np.abs(slc), (2, 3))
    found = []
    for runtime in ('openvino', 'torch'):
        detector = ShipDetector(runtime=runtime, tile_size=320, float32=True)
        detector.network.batch_size = 4 if runtime == 'torch' else 1
        found.append(sorted((round(ship.x), round(ship.y)) for ship in detector(scene, units='amplitude')))
    assert len(found[0]) > 10
    np.testing.assert_allclose(*found, atol=1)


@pytest.mark.parametrize(('has_gpu', 'small_job', 'runtime'), [(1, 0, 'torch'), (1, 1, 'openvino'), (0, 0, 'openvino')])
def test_a_gpu_is_taken_unless_the_job_is_small(monkeypatch, has_gpu, small_job, runtime):
    monkeypatch.setattr(loading, '_has_gpu', lambda: has_gpu)
    assert ShipDetector(small_job=small_job).network.runtime == runtime


def test_a_job_is_large_if_two_cores_would_outlast_a_gpus_start(tmp_path, monkeypatch):
    monkeypatch.setattr(gpu_choice, 'usable_cores', lambda: 2)
    with (tmp_path / 'scene.tif').open('wb') as file:
        file.truncate(800 * 2**20)
    scene, chips = [ImageRef(tmp_path / 'scene.tif')], [ImageRef(tmp_path / f'{each}.jpg') for each in range(5000)]
    assert gpu_choice.is_small_job(chips[:200], skip_empty=True)
    assert not gpu_choice.is_small_job(chips, skip_empty=True)
    assert gpu_choice.is_small_job(scene, skip_empty=True)
    assert not gpu_choice.is_small_job(scene, skip_empty=False)


@pytest.mark.parametrize('name', ['lite-obb_ssdd-obb', 'st-yolov8-n_ssdd', 'yolov5-n_ssdd'])
def test_a_halved_network_still_decodes_in_float32(name):
    """On any device, since a CPU can compute in float16 too. In float16 a box's place could be a pixel out."""
    model = fuse(MODELS.build(load_config(name).model))
    images = torch.rand(2, 1, 64, 96)
    with torch.no_grad():
        expected = model.bbox_head.dense_predictions(model.extract_feat(images))
        _to_float16(model)
        found = model.bbox_head.dense_predictions(model.extract_feat(images.half()))
    torch.testing.assert_close(found, expected, atol=0.05, rtol=0.005)
