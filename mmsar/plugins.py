"""Importing the modules in which users register parts of their own."""

import importlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError


@contextmanager
def importing_from(*folders: Path) -> Iterator[None]:
    """An installed command has not even the current folder on its path. These go last, and hide no package."""
    added = [str(folder.absolute()) for folder in folders]
    sys.path += added
    try:
        yield
    finally:
        for folder in added:
            sys.path.remove(folder)


def import_plugins(modules: Iterable[str]) -> None:
    for module in modules:
        try:
            with importing_from(Path()):
                importlib.import_module(module.removesuffix('.py'))
        except ModuleNotFoundError as error:
            raise InputError(f'--import {module} failed: {error}.') from error
