import sys

from mmsar.cli import main

sys.exit(main())
