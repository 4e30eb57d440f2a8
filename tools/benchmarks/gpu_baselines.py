"""Training speed of the oriented ResNet baselines, against the upright models that they are built on.

python -m tools.benchmarks.gpu_baselines data/SSDD [--out FILE.json] [--profile FOLDER]

Each model takes whole steps of its SSDD config: float32, batches of 8 at 512 px. The batches are loaded beforehand.
"""

import argparse
import cProfile
import itertools
import pstats
import statistics
from collections.abc import Callable
from pathlib import Path

import torch
from mmengine.dataset import pseudo_collate
from mmengine.device import get_device
from mmengine.optim import build_optim_wrapper
from mmengine.registry import DefaultScope
from mmengine.runner import set_random_seed

from mmsar.engine.config import load_config
from mmsar.io.files import write_json
from mmsar.models.layout import to_channels_last
from mmsar.registry import DATASETS, MODELS

from .harness import seconds

CONFIGS = {
    'Faster R-CNN': 'faster-rcnn_ssdd',
    'Oriented R-CNN': 'oriented-rcnn_ssdd-obb',
    'RoI-Transformer': 'roi-trans_ssdd-obb',
    'RetinaNet': 'retinanet_ssdd',
    'R3Det': 'r3det_ssdd-obb',
    'S2ANet': 's2anet_ssdd-obb',
}
# Each model, the one that it is compared with, and the share of that one's speed that it should reach.
ROWS = [
    ('Oriented R-CNN', 'Faster R-CNN', 0.75),
    ('RoI-Transformer', 'Faster R-CNN', 0.75),
    ('R3Det', 'RetinaNet', 0.7),
    ('S2ANet', 'RetinaNet', 0.7),
]
_BATCHES = 4


def prepare_steps(config: str, data_root: Path, images: int, side: int, graphs: bool = True) -> Callable[[], None]:
    """Build a config's model and optimiser, and return a function that trains them on a few batches."""
    cfg = load_config(config, data_root, {'train_dataloader.dataset.adjust': dict(CMosaic=dict(size=side))})
    cfg.optim_wrapper.optimizer.lr /= 100  # as at the start of the warm-up
    cfg.optim_wrapper.cuda_graphs = graphs
    with DefaultScope.overwrite_default_scope('mmsar'):
        dataset = DATASETS.build(cfg.train_dataloader.dataset)
        set_random_seed(0)
        samples = [dataset[index] for index in range(_BATCHES * images)]
        model = MODELS.build(cfg.model)
        model.init_weights()
        to_channels_last(model.to(get_device()).train())
        optim_wrapper = build_optim_wrapper(model, cfg.optim_wrapper)
    batches = [pseudo_collate(batch) for batch in itertools.batched(samples, images)]

    def steps() -> None:
        for batch in batches:
            losses = model.train_step(batch, optim_wrapper)
        if not losses['loss'].isfinite():  # which also waits for the GPU
            raise RuntimeError(f'The loss of {config} is not finite.')

    return steps


def write_profile(steps: Callable[[], None], file: Path) -> None:
    """Write where Python's time goes, and which operators keep the device busy."""
    with cProfile.Profile() as python:
        steps()
    with torch.profiler.profile() as operators:
        steps()
    with file.open('w', encoding='utf-8') as stream:
        pstats.Stats(python, stream=stream).strip_dirs().sort_stats('cumulative').print_stats(90)
        stream.write(operators.key_averages().table(sort_by='self_device_time_total', row_limit=40))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('data_root', type=Path, help='SSDD')
    parser.add_argument('--out', type=Path, help='a JSON file for the rows')
    parser.add_argument('--profile', type=Path, help="a folder for each model's profile")
    parser.add_argument('--rounds', type=int, default=5, help=f'of {_BATCHES} steps a model; the median counts')
    parser.add_argument('--images', type=int, default=8, help='in a batch')
    parser.add_argument('--side', type=int, default=512, help='of an image, in pixels')
    parser.add_argument('--no-graphs', action='store_true', help='run every layer as it is')
    args = parser.parse_args()

    settings = args.data_root, args.images, args.side, not args.no_graphs
    jobs = {name: prepare_steps(config, *settings) for name, config in CONFIGS.items()}
    # The models take turns, so that a busy moment of the machine does not fall on one. The first round warms up.
    rounds = [{name: seconds(steps) for name, steps in jobs.items()} for _ in range(args.rounds + 1)][1:]
    speeds = {name: _BATCHES * args.images / statistics.median(times[name] for times in rounds) for name in jobs}

    rows = []
    print(f'On {torch.cuda.get_device_name() if get_device() == "cuda" else "the CPU"}, torch {torch.__version__}\n')
    print('| Training | Images/s | The other | Ratio | Target |\n| --- | ---: | ---: | ---: | ---: |')
    for name, other, target in ROWS:
        job, ours, peer = f'{name}, against our {other}', speeds[name], speeds[other]
        rows.append(dict(job=job, ours=ours, peer=peer, unit='images/s', ratio=ours / peer, target=target))
        print(f'| {job} | {ours:.1f} | {peer:.1f} | {ours / peer:.2f} | {target} |', flush=True)
    if args.out:
        write_json(args.out, rows)
    if args.profile:
        args.profile.mkdir(parents=True, exist_ok=True)
        for name, steps in jobs.items():
            write_profile(steps, args.profile / f'{CONFIGS[name]}.txt')


if __name__ == '__main__':
    main()
