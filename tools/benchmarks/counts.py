"""What a training step asks of the host, counted on a CPU. docs/gpu.md explains each count.

python -m tools.benchmarks.counts data/SSDD [--against FOLDER_OF_ANOTHER_VERSION] [--lines]
"""

import argparse
import functools
import gc
import io
import itertools
import os
import pickle
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import torch

from .device_counter import counting, place_on_device
from .harness import call

# The batch, the side of its images, and the steps that are counted. A YOLO's counts do not follow the side, and its
# optimiser and EMA work on only some steps of each four.
MODELS = {
    'yolov8-n_ssdd': (32, 128, 4),
    'st-yolov8-n_ssdd': (32, 128, 4),
    'yolov8-n-obb_ssdd-obb': (32, 128, 4),
    'faster-rcnn_ssdd': (8, 128, 1),
    'oriented-rcnn_ssdd-obb': (8, 128, 1),
    'roi-trans_ssdd-obb': (8, 128, 1),
    'retinanet_ssdd': (8, 128, 1),
    'r3det_ssdd-obb': (8, 128, 1),
    's2anet_ssdd-obb': (8, 128, 1),
}


class _EnoughStepsError(Exception):
    pass


def _train(tree: str, name: str, data_root: str, steps: int, on_step: Callable, options: dict) -> None:
    """Train for some steps with the mmsar in ``tree``. ``on_step(runner, batch, run)`` must call ``run()``."""
    sys.path.insert(0, tree)
    from mmengine.registry import RUNNERS

    from mmsar.engine.config import load_config

    with TemporaryDirectory() as folder, suppress(_EnoughStepsError):
        cfg = load_config(name, data_root, dict(options, work_dir=folder))
        cfg.model.backbone.init_cfg = None
        runner = RUNNERS.build(cfg)
        run_iter, numbers = runner.train_loop.run_iter, itertools.count(1)

        def step(index: int, batch: dict) -> None:
            on_step(runner, batch, lambda: run_iter(index, batch))
            if next(numbers) == steps:
                raise _EnoughStepsError

        runner.train_loop.run_iter = step
        runner.train()


def _batches_of(images: int, side: int) -> dict:
    return {'train_dataloader.batch_size': images, 'train_dataloader.dataset.adjust': dict(CMosaic=dict(size=side))}


def _tensors_in(batch: dict) -> int:
    found = set()

    class Finder(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            if not isinstance(value, torch.Tensor):
                return None
            found.add(id(value))
            return id(value)

    Finder(io.BytesIO()).dump(batch)
    return len(found)


def count_steps(tree: str, name: str, data_root: str, images: int, side: int, steps: int) -> dict[str, Any]:
    """Return the counts of a mean step. As many steps again go first, to make the optimiser's state."""
    results: list[tuple] = []

    def on_step(runner: Any, batch: dict, run: Callable) -> None:
        from mmdet.structures.bbox import BaseBoxes
        from mmengine.model import BaseAveragedModel

        tensors, indexings, index = _tensors_in(batch), itertools.count(), BaseBoxes.__getitem__
        if not results:
            modules = [each for each in gc.get_objects() if issubclass(type(each), torch.nn.Module)]  # the EMA's too
            modules = [each for each in modules if not isinstance(each, BaseAveragedModel)]  # it counts on the host
            place_on_device([[*each.parameters(False), *each.buffers(False)] for each in modules])

        def counted_index(boxes: BaseBoxes, item: Any) -> BaseBoxes:
            next(indexings)
            return index(boxes, item)

        with patch.object(BaseBoxes, '__getitem__', counted_index), counting() as counts:
            run()
        results.append((counts.operators, counts.waits, tensors, next(indexings)))

    precision = {'optim_wrapper.amp': 'bfloat16' if 'yolo' in name else False}  # as each config has it on a GPU
    _train(tree, name, data_root, 2 * steps, on_step, _batches_of(images, side) | precision)
    calls_by_step, waits_by_step, tensors, indexings = zip(*results[steps:], strict=True)
    operators: Counter = sum(calls_by_step, Counter())
    waits: Counter = sum(waits_by_step, Counter())
    return dict(
        counts=[
            operators.total() / steps,
            waits.total() / steps,
            sum(tensors) / steps,
            sum(indexings) / steps / images,
        ],
        lines={'operators': operators.most_common(15), 'waits': waits.most_common(15)},
    )


def host_milliseconds(tree: str, data_root: str, images: int = 32, side: int = 512, steps: int = 20) -> float:
    """Return the main thread's mean CPU time for a YOLOv8n step whose network, loss and optimiser are taken out."""
    torch.set_num_threads(1)  # as beside a GPU
    marks = []

    @functools.cache
    def watcher_of(model: Any) -> Any:
        from mmsar.ops.cuda_graphs import ModuleWatcher

        return ModuleWatcher(model)

    def on_step(runner: Any, batch: dict, run: Callable) -> None:
        model = runner.model

        def train_step(data: dict, optim_wrapper: Any) -> dict:
            data = model.data_preprocessor(data, True)
            if hasattr(model, 'pack_targets'):
                model.pack_targets(data['data_samples'], data['inputs'].shape)
                watcher_of(model).has_changed()
            return {name: torch.ones(()) for name in ('loss', 'loss_cls', 'loss_bbox', 'loss_dfl')}

        vars(model).setdefault('train_step', train_step)  # once, or the watcher would find the model changed
        run()
        marks.append(time.thread_time())

    options = _batches_of(images, side) | {
        'train_dataloader.num_workers': 1,
        'train_dataloader.persistent_workers': True,
    }
    _train(tree, 'yolov8-n_ssdd', data_root, steps + 5, on_step, options)
    return 1000 * statistics.mean(after - before for before, after in itertools.pairwise(marks[4:]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument('data_root', type=Path, help='SSDD')
    parser.add_argument('--against', type=Path, help='a checkout of another version, whose counts are printed first')
    parser.add_argument('--models', nargs='*', default=MODELS, choices=MODELS, metavar='CONFIG')
    parser.add_argument('--lines', action='store_true', help='also list the lines of Python that count most')
    args = parser.parse_args()
    os.environ['CUDA_VISIBLE_DEVICES'] = ''
    trees = [tree.resolve() for tree in (args.against, Path(__file__).parents[2]) if tree]

    def on_each_tree(function: str, **arguments: Any) -> list:
        arguments['data_root'] = args.data_root.resolve()
        return [call(sys.executable, f'counts.{function}', tree=tree, **arguments) for tree in trees]

    print('| Config | Batch | Operator calls | Waits | Tensors from the worker | Box indexings an image |')
    print('| --- | ---: | ---: | ---: | ---: | ---: |')
    for name in args.models:
        images, side, steps = MODELS[name]
        results = on_each_tree('count_steps', name=name, images=images, side=side, steps=steps)
        columns = zip(*(result['counts'] for result in results), strict=True)
        cells = [' → '.join(f'{count:,.1f}'.removesuffix('.0') for count in column) for column in columns]
        print(f'| {name} | {images} | {" | ".join(cells)} |', flush=True)
        if args.lines:
            for kind, lines in results[-1]['lines'].items():
                print(*(f'{count / steps:10.1f} {kind}  {line}' for line, count in lines), sep='\n')
    times = ' → '.join(f'{each:.1f}' for each in on_each_tree('host_milliseconds'))
    print(f'\nHost time for a batch of 32 at 512 px: {times} ms')


if __name__ == '__main__':
    main()
