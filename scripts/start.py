"""Install what is needed, and serve Scorepad to phones on this network."""

import subprocess
import sys
from contextlib import suppress

from environment import prepared_python

with suppress(KeyboardInterrupt):
    sys.exit(
        subprocess.call([prepared_python(), "-m", "scorepad", "serve", "--lan", *sys.argv[1:]])
    )
