"""Shows that a model learns: fits 16 training images of a config, and scores it on them.

To take minutes on a CPU, the images are shrunk and not augmented, and a second stage gets fewer regions. The
images are those whose thinnest ship is widest, so that every ship survives the shrinking.
"""

import argparse
import sys
import time
from tempfile import TemporaryDirectory

import numpy as np

from mmsar.apis import load_config, test, train
from mmsar.engine.upstream_models import limit_regions
from mmsar.geometry import to_rotated
from mmsar.registry import DATASETS

IMAGES, TARGET = 16, 0.9


def chosen_images(dataset_cfg: dict) -> list[int]:
    dataset = DATASETS.build(dict(dataset_cfg, pipeline=[]))
    ships = (to_rotated(dataset.get_data_info(index)['labels'].polygons) for index in range(len(dataset)))
    beams = np.array([boxes[:, 3].min() if len(boxes) else 0 for boxes in ships])
    return np.argsort(-beams, kind='stable')[:IMAGES].tolist()


def options_for(arguments: argparse.Namespace) -> dict:
    cfg = load_config(arguments.config, arguments.data_root)
    images = chosen_images(cfg.train_dataloader.dataset)
    load, pack = cfg.test_dataloader.dataset.pipeline
    pipeline = [load, dict(type='CResize', factor=arguments.zoom), pack]
    limit_regions(cfg.model, sampled=32)
    if arguments.freeze:
        cfg.model.backbone.frozen_stages = 4
    return {
        'optim_wrapper.optimizer.type': arguments.optimizer or cfg.optim_wrapper.optimizer.type,
        'model': cfg.model,
        'optim_wrapper.accumulative_counts': 1,
        'optim_wrapper.optimizer.lr': arguments.lr or cfg.optim_wrapper.optimizer.lr,
        'train_cfg.max_epochs': arguments.epochs,
        'train_dataloader.batch_size': arguments.batch,
        'train_dataloader.dataset.indices': images,
        'train_dataloader.dataset.pipeline': pipeline,
        'test_dataloader.dataset.pipeline': pipeline,
        'test_dataloader.dataset.indices': images,
        'test_dataloader.dataset.split': 'train',
        'default_hooks.checkpoint.interval': arguments.epochs,
        **dict.fromkeys(('val_dataloader', 'val_cfg', 'val_evaluator')),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('config')
    parser.add_argument('--data-root', required=True)
    parser.add_argument('--epochs', type=int, default=20)
    parser.add_argument('--zoom', type=float, default=0.24)
    parser.add_argument('--batch', type=int, default=2)
    parser.add_argument('--lr', type=float, help="the config's by default")
    parser.add_argument('--optimizer', help="the config's by default")
    parser.add_argument('--freeze', action='store_true', help='keep a ResNet as ImageNet left it')
    arguments = parser.parse_args()
    options, began = options_for(arguments), time.monotonic()
    with TemporaryDirectory() as folder:
        checkpoint = train(arguments.config, arguments.data_root, folder, cfg_options=options)
        report = test(arguments.config, checkpoint, arguments.data_root, cfg_options=options)
    assert report is not None
    print(
        f'{arguments.config}: AP50 {report.metrics["AP50"]:.3f} after {arguments.epochs} epochs, '
        f'in {time.monotonic() - began:.0f} s'
    )
    return int(report.metrics['AP50'] < TARGET)


if __name__ == '__main__':
    sys.exit(main())
