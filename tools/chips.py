"""The same as `mmsar chips`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['chips', *sys.argv[1:]]))
