"""The same as `mmsar check`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['check', *sys.argv[1:]]))
