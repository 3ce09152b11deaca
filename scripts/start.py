"""Install what is needed, and serve Scorepad to phones on this network, or run another command."""

import os
import signal
import subprocess
import sys

from environment import prepared_python

arguments = sys.argv[1:]
if not arguments or arguments[0].startswith("-"):
    arguments = ["serve", "--lan", *arguments]
command = [prepared_python(), "-m", "scorepad", *arguments]
if os.name != "nt":
    os.execv(command[0], command)
# Ctrl+C reaches the server too, which must be left the time to close its database.
signal.signal(signal.SIGINT, lambda *_: None)
sys.exit(subprocess.call(command))
