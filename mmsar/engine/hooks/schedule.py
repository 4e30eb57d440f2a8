"""Changes that come at a fraction of training, so that they follow when its length is changed."""

from typing import Any

from mmengine.dataset import Compose
from mmengine.hooks import Hook
from mmengine.runner import Runner

from mmsar.compat.config_search import steps_of
from mmsar.compat.pipelines import adjusted, pipeline_of
from mmsar.datasets.identity import leaf_datasets
from mmsar.models import ProbIoULoss
from mmsar.registry import HOOKS

from ..config import datasets_of
from ..runner_state import counts_epochs, end_workers_of


def _done_and_total(runner: Runner) -> tuple[int, int]:
    """Returns how far training has come and its length, in the loop's own unit."""
    return (runner.epoch, runner.max_epochs) if counts_epochs(runner) else (runner.iter, runner.max_iters)


@HOOKS.register_module()
class LatePipelineHook(Hook):
    """Changes the training pipeline for the end of a run, also inside wrappers such as ``RepeatDataset``.

    Args:
        at: The fraction of training from which the change holds.
        adjust: New arguments by type of transform, such as ``dict(CMosaic=dict(prob=0))``. A type that the
            pipeline does not have is passed over.
    """

    def __init__(self, at: float, adjust: dict[str, dict]) -> None:
        self.at = at
        self.adjust = adjust
        self.has_switched = False

    def before_train_epoch(self, runner: Runner) -> None:
        self._switch_if_due(runner, *_done_and_total(runner))

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if not counts_epochs(runner):
            self._switch_if_due(runner, runner.iter + 1, runner.max_iters)

    def _switch_if_due(self, runner: Runner, done: int, total: int) -> None:
        if self.has_switched or done < round(self.at * total):
            return
        self.has_switched = True
        loader = runner.train_dataloader
        for dataset, cfg in zip(leaf_datasets(loader.dataset), datasets_of(runner.cfg.train_dataloader), strict=True):
            dataset.pipeline = Compose(adjusted(pipeline_of(cfg), self.adjust, skip_missing=True))
        if loader.num_workers:  # each holds a copy of the data set, so they must start again
            end_workers_of(runner.train_loop)


@HOOKS.register_module()
class ProbIoUSwitchHook(Hook):
    """Trains with ProbIoU's L2 form at first, and its L1 form after. A ``form`` that the config names is left alone.

    Args:
        at: The fraction of training at which the form changes.
    """

    def __init__(self, at: float) -> None:
        self.at = at

    def before_train(self, runner: Runner) -> None:
        is_named = any('form' in loss for loss in steps_of(runner.cfg.model, 'ProbIoULoss'))
        self.losses = [] if is_named else [each for each in runner.model.modules() if isinstance(each, ProbIoULoss)]

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        done, total = _done_and_total(runner)
        for loss in self.losses:
            loss.form = 'l2' if done < self.at * total else 'l1'
