"""Finding, reading and querying configs."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mmengine import Config

import mmsar.registry  # makes `mmsar::` bases work
from mmsar.datasets.pipelines import adjusted, type_of
from mmsar.errors import InputError
from mmsar.plugins import importing_from

CONFIG_ROOT = Path(mmsar.__file__).parent / '.mim' / 'configs'
LOADERS = ('train_dataloader', 'val_dataloader', 'test_dataloader')
_DATASET_SETTINGS = (
    'bands',
    'units',
    'box_type',
    'label_format',
)  # at a config's top level, these hold for every split


def shipped_configs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CONFIG_ROOT.glob('[!_]*/*.py'))}


def find_config(name: str | Path) -> Path:
    """A path; or a shipped config, by its bare name or by its path in the repository."""
    path = Path(name)
    if path.is_file():
        return path
    shipped, stem = shipped_configs(), path.name.removesuffix('.py')
    if stem in shipped and path.parent in (Path(), Path('configs', shipped[stem].parent.name)):
        return shipped[stem]
    close = difflib.get_close_matches(stem, shipped, n=5, cutoff=0.4) or shipped
    raise InputError(f'{name} is neither a file nor a shipped config. Shipped ones include {", ".join(close)}.')


def nested(value: Any) -> Iterator[dict]:
    """Every dictionary in a config, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from nested(item)


def steps_of(value: Any, type_: str) -> list[dict]:
    return [step for step in nested(value) if type_of(step) == type_]


def scaling_of(cfg: Config) -> str | None:
    """The one scaling rule of a config's pipelines."""
    rules = {step.get('scaling', 'clutter') for step in steps_of([cfg.get(key) for key in LOADERS], 'LoadSAR')}
    if len(rules) > 1:
        raise InputError(
            f'The pipelines of {cfg.filename} scale images by {" and ".join(sorted(rules))}. A model has one rule.'
        )
    return rules.pop() if rules else None


def _pass_down(value: Any, key: str, within: list) -> None:
    """A top-level setting that nothing nested uses was meant for all of it. In MMEngine it silently does nothing."""
    parts = [part for part in nested(within) if key in part]
    if value is not None and all(part[key] != value for part in parts):
        for part in parts:
            part[key] = value


def load_config(
    name: str | Path, data_root: str | Path | None = None, options: Mapping[str, Any] | None = None
) -> Config:
    """Reads a config and applies ``--data-root`` and ``--cfg-options``."""
    path = find_config(name)
    try:
        with importing_from(path.parent, Path()):  # for custom_imports
            cfg = Config.fromfile(path)
        cfg.merge_from_dict(dict(options or {}))
    except Exception as error:  # a config is a program, and can fail as one
        raise InputError(f'{path} cannot be loaded: {type(error).__name__}: {error}') from error
    if 'model' not in cfg:
        raise InputError(f'{path} defines no model.')
    if isinstance(cfg.get('classes'), str):
        cfg.classes = [cfg.classes]
    _pass_down(len(cfg.classes) if 'classes' in cfg else cfg.get('num_classes'), 'num_classes', [cfg.model])
    loaders = [cfg.get(loader) for loader in LOADERS]
    _pass_down(cfg.get('data_root'), 'data_root', loaders)
    _pass_down(cfg.get('scaling'), 'scaling', loaders)
    _pass_down(cfg.get('train_pipeline'), 'pipeline', loaders[:1])
    _pass_down(cfg.get('test_pipeline'), 'pipeline', loaders[1:])
    for part in list(nested(loaders)):
        if data_root is not None and 'data_root' in part:
            part['data_root'] = str(data_root)
        if 'split' in part:
            part.update({key: cfg[key] for key in _DATASET_SETTINGS if key in cfg})
            if 'classes' in cfg:
                part['metainfo'] = dict(classes=list(cfg.classes))
        if 'adjust' in part:  # now, so that whatever reads the pipelines sees the real ones
            part['pipeline'] = adjusted(part['pipeline'], part.pop('adjust'))
    return cfg
