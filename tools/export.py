"""The same as `mmsar export`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['export', *sys.argv[1:]]))
