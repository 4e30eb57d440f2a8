"""Training."""

import itertools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine import Config

from mmsar.engine import ProgressHook, SafeCheckpointHook, SARRunner
from mmsar.engine.config import load_config
from mmsar.engine.process import tuned_process
from mmsar.engine.work_dir import latest_checkpoint
from mmsar.errors import InputError
from mmsar.io.model_files import BEST

_RUN_NUMBERS = itertools.count(1)


@contextmanager
def running(cfg: Config, work_dir: Path) -> Iterator[SARRunner]:
    """Builds a runner, and gives back its workers, the terminal and the floating-point mode however its run ends.

    Args:
        cfg: The run's config.
        work_dir: Its folder.

    Yields:
        The runner.
    """
    cfg.work_dir = str(work_dir)
    # MMEngine shares one logger and one state between runs of the same name that start in the same second.
    cfg.setdefault('experiment_name', f'{Path(cfg.filename).stem}_{next(_RUN_NUMBERS)}')
    runner = SARRunner.from_cfg(cfg)
    try:
        with tuned_process():
            yield runner
    finally:
        runner.end_workers()
        for hook in runner.hooks:
            if isinstance(hook, ProgressHook):
                hook.close()
            elif isinstance(hook, SafeCheckpointHook):
                hook.writer.wait()


def _turn_on_amp(optim_wrapper: dict) -> None:
    if optim_wrapper.get('type', 'OptimWrapper') == 'OptimWrapper':
        optim_wrapper['type'] = 'mmsar.TunedOptimWrapper'
    type_ = str(optim_wrapper['type'])
    if type_.endswith('TunedOptimWrapper'):
        if optim_wrapper.get('amp') not in ('bfloat16', 'float16'):
            optim_wrapper['amp'] = True
    elif not type_.endswith('AmpOptimWrapper'):
        raise InputError(f'--amp cannot turn on mixed precision in optim_wrapper.type={type_!r}.')


def train(
    config: str | Path,
    data_root: str | Path | None = None,
    work_dir: str | Path | None = None,
    resume: bool | str | Path = False,
    amp: bool = False,
    cfg_options: Mapping[str, Any] | None = None,
    launcher: str = 'none',
) -> Path:
    """Trains a model.

    Args:
        config: A path, or the name of a shipped config.
        data_root: The data set's folder, in place of the config's.
        work_dir: ``work_dirs/<config name>`` by default.
        resume: Go on from the work directory's last checkpoint, if it has one; or from this checkpoint or folder.
        amp: Use mixed precision, also where the config does not.
        cfg_options: Settings that replace the config's, by dotted key.
        launcher: What started the processes: ``'none'``, ``'pytorch'``, ``'slurm'`` or ``'mpi'``.

    Returns:
        The path of the best checkpoint, or of the last one if the run was never validated.

    Example:
        >>> from mmsar.apis import train
        >>> checkpoint = train('yolov8-n_ssdd', 'data/SSDD', cfg_options={'train_cfg.max_epochs': 50})
    """
    options = cfg_options or {}
    cfg = load_config(config, data_root, options)
    if not cfg.get('train_cfg'):
        raise InputError(
            f'{cfg.filename} has no schedule. A detector that needs no training is run by `mmsar test` alone.'
        )
    if work_dir and Path(options.get('work_dir', work_dir)) != Path(work_dir):
        raise InputError(f'--work-dir is {work_dir}, and --cfg-options has work_dir={options["work_dir"]}.')
    if amp and options.get('optim_wrapper.amp') is False:
        raise InputError('--amp contradicts --cfg-options optim_wrapper.amp=False.')
    folder = Path(work_dir or cfg.get('work_dir') or Path('work_dirs', Path(cfg.filename).stem))
    cfg.launcher = options.get('launcher', launcher) if launcher == 'none' else launcher
    if not isinstance(resume, bool):
        cfg.update(resume=True, load_from=str(resume))
    elif resume and latest_checkpoint(folder):  # otherwise the run begins, from load_from if there is one
        cfg.update(resume=True, load_from=None)
    if amp:
        _turn_on_amp(cfg.optim_wrapper)
    with running(cfg, folder) as runner:
        runner.train()
    if (folder / BEST).is_file():
        return folder / BEST
    # MMEngine's CheckpointHook has names of its own.
    return Path(runner.message_hub.get_info('best_ckpt') or latest_checkpoint(folder) or folder)
