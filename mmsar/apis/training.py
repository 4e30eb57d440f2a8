"""Training."""

import itertools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine import Config

from mmsar.engine import ProgressHook, SARRunner
from mmsar.engine.config import load_config, scaling_of
from mmsar.engine.process import tuned_process
from mmsar.errors import InputError
from mmsar.io.model_files import LAST, find_model

_RUN_NUMBERS = itertools.count(1)


@contextmanager
def running(cfg: Config, work_dir: Path) -> Iterator[SARRunner]:
    """A runner that gives back the terminal and the floating-point mode however its run ends."""
    cfg.work_dir = str(work_dir)
    # MMEngine shares one logger and one state between runs of the same name that start in the same second.
    cfg.setdefault('experiment_name', f'{Path(cfg.filename).stem}_{next(_RUN_NUMBERS)}')
    runner = SARRunner.from_cfg(cfg)
    try:
        with tuned_process():
            yield runner
    finally:
        for hook in runner.hooks:
            if isinstance(hook, ProgressHook):
                hook.close()


def train(
    config: str | Path,
    data_root: str | Path | None = None,
    work_dir: str | Path | None = None,
    resume: bool | str | Path = False,
    amp: bool = False,
    cfg_options: Mapping[str, Any] | None = None,
    launcher: str = 'none',
) -> Path:
    """Trains a model, and returns the path of its best checkpoint.

    Args:
        config: A path, or the name of a shipped config.
        work_dir: ``work_dirs/<config name>`` by default.
        resume: Go on from the work directory's last checkpoint, if it has one, or from the one given.
    """
    cfg = load_config(config, data_root, cfg_options)
    if 'train_cfg' not in cfg:
        raise InputError(
            f'{cfg.filename} has no schedule. A detector that needs no training is run by `mmsar test` alone.'
        )
    scaling_of(cfg)  # fails now, and not at the first checkpoint, if the pipelines disagree
    folder = Path(work_dir or cfg.get('work_dir') or Path('work_dirs', Path(cfg.filename).stem))
    cfg.update(launcher=launcher, resume=bool(resume) or cfg.get('resume', False))
    source = None if isinstance(resume, bool) else Path(resume)
    if source is not None:
        cfg.load_from = str(source / LAST if source.is_dir() else source)
    if any(folder.glob('*.pth')):
        if not cfg.resume:
            raise InputError(f'{folder} holds an earlier run. Go on with --resume, or choose another --work-dir.')
        if source is not None and Path(cfg.load_from).resolve() != (folder / LAST).resolve():
            raise InputError(
                f'{folder} holds an earlier run, which this one would overwrite. Choose another --work-dir.'
            )
    if source is None and not (folder / LAST).is_file():
        cfg.resume = False  # or MMEngine would take load_from, where the run began, for where it stopped
    if amp:
        cfg.optim_wrapper.update(type='mmsar.TunedOptimWrapper', amp=True)
    with running(cfg, folder) as runner:
        runner.train()
    return find_model(folder)
