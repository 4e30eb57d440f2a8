"""The same as `mmsar detect`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['detect', *sys.argv[1:]]))
