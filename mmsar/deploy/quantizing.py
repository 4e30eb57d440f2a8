"""INT8 for OpenVINO, calibrated on the user's images."""

import logging
from pathlib import Path

import numpy as np

from mmsar.errors import InputError
from mmsar.io.folders import images_in
from mmsar.io.raster import Bands, Units, open_raster
from mmsar.io.resampling import block_means, zoomed
from mmsar.io.scaling import fixed_level, scale
from mmsar.scenes.tiling import tiles_of

from .graph import Graph, ov

_WINDOWS, _SIDE = 128, 512
_LOOKED_AT = 4  # windows of a large image for each that is kept, since most are empty sea


def calibration_batches(graph: Graph, root: Path, bands: Bands, units: Units) -> list[np.ndarray]:
    """Windows of the images under ``root``, as the model sees them. Folders of a test split are left out."""
    paths = [root] if root.is_file() else images_in(root, leave_out='test')
    if not paths:
        raise InputError(f'{root} has no images to calibrate on, outside folders of a test split.')
    rng, batches = np.random.default_rng(0), []
    rule, share = graph.description.scaling or 'clutter', -(-_WINDOWS // len(paths))
    for index in rng.permutation(len(paths))[:_WINDOWS]:
        with open_raster(paths[index], bands, units) as raster:
            graph.view.require(raster.probe, raster.name)
            tiles, level = tiles_of(raster.shape, _SIDE), fixed_level(raster, rule)
            chosen = np.sort(rng.permutation(len(tiles))[: share * _LOOKED_AT])
            windows = [scale(raster.signal(tiles[each].window), rule, level) for each in chosen]
        windows.sort(key=lambda window: -block_means(np.abs(window), 4).max())
        batches += [graph.view.batch([zoomed(window, graph.description.test_zoom)[0]]) for window in windows[:share]]
    return batches


def _after_features(model: ov.Model) -> list[str]:
    """The operations that follow the choice of candidates. They cost little, and positions need their precision."""
    later: dict[str, None] = {}
    for node in model.get_ordered_ops():
        sources = (each.get_node().get_friendly_name() for each in node.input_values())
        is_decoding = node.get_type_name() == 'TopK' or (node.get_type_name() == 'Sigmoid' and _is_logit(node))
        if is_decoding or any(source in later for source in sources):
            later[node.get_friendly_name()] = None
    return list(later)


def _is_logit(sigmoid: ov.Node) -> bool:
    """Whether no convolution follows, as one does after an attention gate, short of the choice of candidates."""
    waiting, seen = [sigmoid], set()
    while waiting:
        node = waiting.pop()
        if node.get_type_name() == 'Convolution':
            return False
        if node.get_friendly_name() not in seen and node.get_type_name() != 'TopK':
            seen.add(node.get_friendly_name())
            waiting += [target.get_node() for output in node.outputs() for target in output.get_target_inputs()]
    return True


def quantize(model: ov.Model, batches: list[np.ndarray]) -> ov.Model:
    logging.getLogger('torch.utils.cpp_extension').setLevel(logging.ERROR)  # NNCF's import looks for CUDA
    import nncf

    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        model,
        nncf.Dataset([dict(image=batch, score_thr=np.array(0.25, np.float32)) for batch in batches]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(batches),
        ignored_scope=nncf.IgnoredScope(names=_after_features(model), validate=False),
    )
