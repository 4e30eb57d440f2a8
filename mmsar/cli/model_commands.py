"""Commands that run models."""

import argparse
from typing import Any

from .parsing import Commands, ConfigOptions, add_command


def _train(**arguments: Any) -> None:
    """Train a model."""
    from mmengine.dist import is_main_process

    from mmsar.apis import train

    checkpoint = train(**arguments)
    if is_main_process():
        print(f'Best checkpoint: {checkpoint}\nCurves: {checkpoint.with_name("curves.png")}')


def _test(**arguments: Any) -> None:
    """Score a checkpoint on the test set."""
    import rich

    from mmsar.apis import test
    from mmsar.evaluation.report import by_group, metrics_table

    if (evaluation := test(**arguments)) is not None:
        rich.print(
            metrics_table(
                by_group(evaluation.metrics),
                f'{len(evaluation.results)} images',
                evaluation.protocol.score_thr,
            )
        )


def _demo(**arguments: Any) -> None:
    """Train and test CV-YOLO and its real twin on a small simulated set."""
    from mmsar.apis import demo

    demo(**arguments)


def _add_run_arguments(parser: argparse.ArgumentParser, default_work_dir: str) -> None:
    parser.add_argument('config', metavar='CONFIG', help='a path, or the name of a shipped config')
    parser.add_argument('--data-root', metavar='D', help="the data set's folder")
    parser.add_argument('--work-dir', metavar='W', help=f'where the results go (default: {default_work_dir})')
    parser.add_argument(
        '--cfg-options',
        metavar='K=V',
        nargs='+',
        action=ConfigOptions,
        help='override the config, as in train_cfg.max_epochs=10',
    )
    parser.add_argument(
        '--launcher',
        choices=('none', 'pytorch', 'slurm', 'mpi'),
        default='none',
        help='what started the processes; pytorch for torchrun',
    )


def add_to(commands: Commands) -> None:
    train = add_command(commands, 'train', _train)
    _add_run_arguments(train, 'work_dirs/CONFIG')
    train.add_argument(
        '--resume',
        metavar='CHECKPOINT',
        nargs='?',
        const=True,
        default=False,
        help="go on from the work directory's last checkpoint, or from this one",
    )
    train.add_argument(
        '--amp',
        action='store_true',
        help='mixed precision for any model, and float16 on GPUs without bfloat16',
    )

    test = add_command(commands, 'test', _test)
    _add_run_arguments(test, 'a new folder beside the checkpoint')
    test.add_argument('checkpoint', metavar='CHECKPOINT', help='a file, or a work directory for its best checkpoint')
    test.add_argument('--show-dir', metavar='S', help='draw each test image with its labels and detections here')

    demo = add_command(commands, 'demo', _demo)
    demo.add_argument('--work-dir', metavar='W', help='where everything goes (default: work_dirs/demo)')
    demo.add_argument(
        '--epochs',
        metavar='N',
        type=int,
        help="train each model this long, in place of its config's schedule",
    )
