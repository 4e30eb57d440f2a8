"""The same as `mmsar test`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['test', *sys.argv[1:]]))
