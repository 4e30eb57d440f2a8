"""MMEngine's runner, with faster defaults and a quiet console."""

import logging
from pathlib import Path
from typing import Any

from mmengine.device import get_device
from mmengine.dist import master_only
from mmengine.logging import MMLogger
from mmengine.model import MMDistributedDataParallel
from mmengine.runner import BaseLoop, Runner
from torch import nn
from torch.utils.data import DataLoader

from mmsar.compat.log_filter import log_filter
from mmsar.io.files import replacing
from mmsar.models.layout import to_channels_last
from mmsar.registry import RUNNERS

from .distributed import join_processes
from .hooks.classes import checked_classes
from .process import loader_workers
from .runner_state import bare_model, end_workers_of

# Our runtime config names these too, so that they also hold under MMEngine's own runner.
_ESSENTIAL_HOOKS = dict(
    resume='ResumeHook',
    load_weights='LoadWeightsHook',
    class_check='ClassCheckHook',
    reseed='ReseedHook',
    share_buffers='ShareBuffersHook',
    metadata='MetadataHook',
    runtime_info='DeferredRuntimeInfoHook',
)


@RUNNERS.register_module()
class SARRunner(Runner):
    """MMEngine's ``Runner``, with the same arguments. Our configs run under either.

    This one also runs in several processes on the CPU, keeps kernels channels-last, gives a GPU's data loaders workers
    and pinned memory, and leaves the console to the progress display. A config that does not inherit our runtime gets
    our essential hooks from it.
    """

    @property
    def bare_model(self) -> nn.Module:
        """The model without its ``DistributedDataParallel``."""
        return bare_model(self)

    def setup_env(self, env_cfg: dict) -> None:
        if self.distributed:
            join_processes(self.launcher, **env_cfg.get('dist_cfg', {}))
        super().setup_env(env_cfg)

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        """The log file gets everything. The console gets warnings alone, unless the config sets ``log_level``."""
        logger = super().build_logger(*args, **kwargs)
        logger.addFilter(log_filter)
        if 'log_level' not in self.cfg:
            for handler in logger.handlers:
                if not isinstance(handler, logging.FileHandler):
                    handler.setLevel(max(handler.level, logging.WARNING))
        return logger

    @master_only
    def dump_config(self) -> None:
        """Writes the config beside the log. In the work directory itself, it could overwrite the user's own."""
        self.cfg.dump(Path(self.log_dir, 'config.py'))

    def register_default_hooks(self, hooks: dict | None = None) -> None:
        essential = {name: dict(type=f'mmsar.{type_}') for name, type_ in _ESSENTIAL_HOOKS.items()}
        super().register_default_hooks(essential | dict(hooks or {}))

    def wrap_model(self, model_wrapper_cfg: dict | None, model: nn.Module) -> nn.Module:
        to_channels_last(model)
        if self.distributed and get_device() == 'cpu' and model_wrapper_cfg is None:
            unused = self.cfg.get('find_unused_parameters', False)
            return MMDistributedDataParallel(module=model, find_unused_parameters=unused)
        return super().wrap_model(model_wrapper_cfg, model)

    @staticmethod
    def build_dataloader(dataloader: DataLoader | dict, *args: Any, **kwargs: Any) -> DataLoader:
        """Workers feed a GPU. On the CPU they would only take cores from the model."""
        if isinstance(dataloader, dict) and get_device() != 'cpu':
            workers = dataloader.get('num_workers', loader_workers())
            dataloader = dict(num_workers=workers, persistent_workers=workers > 0, pin_memory=True) | dict(dataloader)
        return Runner.build_dataloader(dataloader, *args, **kwargs)

    def end_workers(self) -> None:
        """Ends the data loaders' processes. Left to the garbage collector, each would be awaited for five seconds."""
        for loop in (self._train_loop, self._val_loop, self._test_loop):
            if isinstance(loop, BaseLoop):
                end_workers_of(loop)

    @master_only
    def save_checkpoint(self, out_dir: str, filename: str, *args: Any, **kwargs: Any) -> None:
        """The file appears whole or not at all."""
        with replacing(Path(out_dir, filename)) as scratch:
            super().save_checkpoint(out_dir, scratch.name, *args, **kwargs)

    def check_classes(self, dataloader: DataLoader) -> list[str]:
        """Returns the names of a data loader's classes, or raises ``InputError`` if the model has another number."""
        return checked_classes(self.cfg, dataloader)

    def load_weights(self, checkpoint: dict, path: Path) -> None:
        """Does what ``load_checkpoint`` does, with a checkpoint that has been read already from ``path``."""
        self._load_from = str(path)
        self.call_hook('after_load_checkpoint', checkpoint=checkpoint)
        self.bare_model.load_state_dict(checkpoint['state_dict'])
        self._has_loaded = True
