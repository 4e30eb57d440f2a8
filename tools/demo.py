"""The same as `mmsar demo`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['demo', *sys.argv[1:]]))
