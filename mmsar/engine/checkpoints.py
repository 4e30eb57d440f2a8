"""The checkpoint format: MMEngine's, with nothing but tensors and plain values, and a description in JSON."""

import pickle
from collections.abc import Mapping
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from mmsar.errors import InputError
from mmsar.io.description import KEY, Description
from mmsar.io.files import replacing


class _Unread:
    """Takes the place of a logged value, and of whatever would have been called to rebuild it."""

    def __init__(self, *args: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


def _unread_as(name: str) -> tuple[type, str]:
    return type('Unread', (_Unread,), {}), name


# Other MM projects' checkpoints hold their logger's buffers. We need none of it, so none of it is really loaded.
_LOGGER_GLOBALS: list = [
    *map(
        _unread_as,
        ('mmengine.logging.history_buffer.HistoryBuffer', 'builtins.getattr', 'numpy.dtype', 'numpy.ndarray'),
    ),
    *(
        _unread_as(f'numpy.{core}.multiarray.{name}')
        for core in ('core', '_core')
        for name in ('_reconstruct', 'scalar')
    ),
]


def description_of(checkpoint: dict, path: Path) -> Description | None:
    """None for a checkpoint that another tool wrote."""
    text = checkpoint.get('meta', {}).get(KEY)
    return None if text is None else Description.from_json(text, path)


def write_weights(path: Path, weights: Mapping[str, Tensor], description: Description) -> None:
    """As safetensors. Kernels go in half precision; the few vectors do not, as a variance may be out of its range."""
    stored = {name: (each.half() if each.ndim > 1 else each).contiguous() for name, each in weights.items()}
    if not all(each.isfinite().all() for each in stored.values()):
        raise InputError(f'{path} was not written: the weights do not fit in half precision.')
    with replacing(path) as scratch:
        scratch.write_bytes(safetensors.torch.save(stored, {KEY: description.to_json()}))


def _load(path: Path) -> object:
    if path.suffix == '.safetensors':
        with safetensors.safe_open(path, 'pt') as file:
            return dict(meta=file.metadata() or {}, state_dict={name: file.get_tensor(name) for name in file.keys()})  # noqa: SIM118
    with torch.serialization.safe_globals(_LOGGER_GLOBALS):
        return torch.load(path, map_location='cpu', weights_only=True)


def read_checkpoint(path: Path) -> dict:
    """Loads without running any code from the file. A bare state dict is wrapped as ``state_dict``."""
    try:
        content = _load(path)
    except pickle.UnpicklingError as error:
        raise InputError(
            f'{path} is refused: it holds more than tensors and plain values, and loading it could run code.'
        ) from error
    except Exception as error:  # a damaged archive fails in many ways
        raise InputError(f'{path} cannot be read as a checkpoint: {error}') from error
    if not isinstance(content, dict):
        raise InputError(f'{path} holds a {type(content).__name__}, not a checkpoint.')
    content = content if 'state_dict' in content else dict(state_dict=content)
    if not (isinstance(content['state_dict'], dict) and isinstance(content.get('meta', {}), dict)):
        raise InputError(f"{path} is not a checkpoint: its 'state_dict' or 'meta' is no dictionary.")
    return content


def check_fit(model: nn.Module, weights: dict, path: Path) -> None:
    """MMEngine only warns about weights that do not fit, and leaves those layers random."""
    own = model.state_dict()
    misfits = sorted(
        name
        for name in own.keys() | weights.keys()
        if name not in own or getattr(weights.get(name), 'shape', None) != own[name].shape
    )
    if misfits:
        raise InputError(
            f'{path} does not fit the model: {len(misfits)} weights are missing, '
            f'spare or of another shape, such as {misfits[0]}.'
        )
