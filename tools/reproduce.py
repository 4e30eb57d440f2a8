"""The same as `mmsar reproduce`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['reproduce', *sys.argv[1:]]))
