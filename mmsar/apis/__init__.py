"""What Python users call. Each function does what the command of the same name does."""

from mmsar.engine.config import load_config

from .checking import check
from .comparing import compare, reproduce
from .demo import demo
from .testing import test
from .training import train

__all__ = ['check', 'compare', 'demo', 'load_config', 'reproduce', 'test', 'train']
