"""Shows that a model learns: fits the first 16 training images of a config, and scores it on those images, whole.

To take minutes on a CPU, it trains on small windows around the ships, with fewer regions in a second stage.
"""

import argparse
import sys
import time
from tempfile import TemporaryDirectory

from mmsar.apis import load_config, test, train
from mmsar.engine.config import nested

IMAGES, TARGET = 16, 0.9


def options_for(config: str, epochs: int, window: int, lr: float | None) -> dict:
    cfg = load_config(config)
    load, pack = cfg.test_dataloader.dataset.pipeline
    for part in nested([cfg.model.get('train_cfg'), cfg.model.get('test_cfg')]):
        if part.get('add_gt_as_proposals'):
            part['num'] = 64
        if part.get('max_per_img', 0) >= 1000:
            part['max_per_img'] = 300
    return {
        'model': cfg.model,
        'optim_wrapper.accumulative_counts': 1,
        'optim_wrapper.optimizer.lr': lr or cfg.optim_wrapper.optimizer.lr,
        'train_cfg.max_epochs': epochs,
        'train_dataloader.batch_size': 2,
        'train_dataloader.dataset.indices': IMAGES,
        'train_dataloader.dataset.pipeline': [load, dict(type='CCrop', size=window, ship_prob=0.85), pack],
        'test_dataloader.dataset.indices': IMAGES,
        'test_dataloader.dataset.split': 'train',
        'default_hooks.checkpoint.interval': epochs,
        **dict.fromkeys(('val_dataloader', 'val_cfg', 'val_evaluator')),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('config')
    parser.add_argument('--data-root', required=True)
    parser.add_argument('--epochs', type=int, default=30)
    parser.add_argument('--window', type=int, default=128, help='in pixels')
    parser.add_argument('--lr', type=float, help="the config's by default")
    arguments = parser.parse_args()
    options, began = options_for(arguments.config, arguments.epochs, arguments.window, arguments.lr), time.monotonic()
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
