"""What Python users call. Each function does what the command of the same name does."""

from mmsar.engine.config import load_config

from .demo import demo
from .testing import test
from .training import train

__all__ = ['demo', 'load_config', 'test', 'train']
