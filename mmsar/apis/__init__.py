"""What Python users call. Each function does what the command of the same name does.

Each is imported when it is first used, so that finding ships does not wait for the MM libraries.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mmsar.engine.config import load_config
    from mmsar.io.ships import Ship

    from .checking import check
    from .comparing import compare, reproduce
    from .demonstrating import demo
    from .detecting import detect
    from .detector import ShipDetector
    from .exporting import export
    from .testing import test
    from .training import train

_MODULES = dict(
    Ship='mmsar.io.ships',
    ShipDetector='.detector',
    check='.checking',
    compare='.comparing',
    demo='.demonstrating',
    detect='.detecting',
    export='.exporting',
    load_config='mmsar.engine.config',
    reproduce='.comparing',
    test='.testing',
    train='.training',
)
__all__ = [
    'Ship',
    'ShipDetector',
    'check',
    'compare',
    'demo',
    'detect',
    'export',
    'load_config',
    'reproduce',
    'test',
    'train',
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f'module {__name__!r} has no attribute {name!r}')
    return getattr(importlib.import_module(_MODULES[name], __name__), name)
