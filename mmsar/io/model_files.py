"""Where a model's file is."""

from os import PathLike
from pathlib import Path

from mmsar.errors import InputError

BEST, LAST = 'best.pth', 'last.pth'
EXPORTED_SUFFIXES = ('.onnx', '.xml')
ZOO = Path(__file__).parents[1] / 'zoo'


def shipped_weights() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ZOO.glob('*.safetensors'))}


def find_model(name: str | PathLike) -> Path:
    """A file; a work directory's best checkpoint (its last, if it was never validated); or shipped weights."""
    path, shipped = Path(name), shipped_weights()
    for candidate in (path, path / BEST, path / LAST, shipped.get(str(name))):
        if candidate and candidate.is_file():
            return candidate
    raise InputError(
        f'{name} is neither a file, nor a work directory that holds a checkpoint, '
        f'nor one of the shipped models: {", ".join(shipped)}.'
    )


def is_exported(path: Path) -> bool:
    return path.suffix.lower() in EXPORTED_SUFFIXES
