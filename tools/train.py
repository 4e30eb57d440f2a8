"""The same as `mmsar train`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['train', *sys.argv[1:]]))
