"""The checkpoint format: MMEngine's, with nothing but tensors and plain values, and a description in JSON."""

import json
import pickle
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import nn

from mmsar.errors import InputError

FORMAT_VERSION = 1
BEST, LAST = 'best.pth', 'last.pth'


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


@dataclass
class Description:
    """All that is needed to use a checkpoint's weights."""

    model: dict
    classes: list[str]
    scaling: str | None
    train_size: list[int]  # the height and the width of the last training batch
    test_zoom: float  # images are enlarged by this before they are tested
    format_version: int = FORMAT_VERSION

    def to_json(self) -> str:
        return json.dumps(asdict(self), default=lambda type_: f'{type_.__module__}.{type_.__qualname__}')

    @classmethod
    def of(cls, checkpoint: dict, path: Path) -> 'Description | None':
        """None for a checkpoint that another tool wrote."""
        text = checkpoint.get('meta', {}).get('mmsar')
        if text is None:
            return None
        fields = json.loads(text)
        if fields['format_version'] > FORMAT_VERSION:
            raise InputError(f'{path} has format version {fields["format_version"]}, which needs a newer mmsar.')
        return cls(**fields)


def find_checkpoint(path: Path) -> Path:
    """A file, or a work directory's best checkpoint (its last, if it was never validated)."""
    for candidate in (path, path / BEST, path / LAST):
        if candidate.is_file():
            return candidate
    raise InputError(f'{path} is neither a checkpoint nor a work directory that holds one.')


def read_checkpoint(path: Path) -> dict:
    """Loads without running any code from the file. A bare state dict is wrapped as ``state_dict``."""
    try:
        with torch.serialization.safe_globals(_LOGGER_GLOBALS):
            content = torch.load(path, map_location='cpu', weights_only=True)
    except pickle.UnpicklingError as error:
        raise InputError(
            f'{path} is refused: it holds more than tensors and plain values, and loading it could run code.'
        ) from error
    except Exception as error:  # a damaged archive fails in many ways
        raise InputError(f'{path} cannot be read as a checkpoint: {error}') from error
    if not isinstance(content, dict):
        raise InputError(f'{path} holds a {type(content).__name__}, not a checkpoint.')
    return content if 'state_dict' in content else dict(state_dict=content)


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
            f"{path} does not fit the config's model: {len(misfits)} weights are missing, "
            f'spare or of another shape, such as {misfits[0]}.'
        )
