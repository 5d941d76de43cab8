"""`python -m ridley.cli`."""

import sys

from ridley.cli.main import main

sys.exit(main())
