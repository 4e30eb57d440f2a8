"""The same as `mmsar compare`."""

import sys

from mmsar.cli import main

if __name__ == '__main__':
    sys.exit(main(['compare', *sys.argv[1:]]))
