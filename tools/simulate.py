"""The same as `mmsar simulate`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['simulate', *sys.argv[1:]]))
