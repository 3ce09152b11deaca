"""Install what is needed, and run the tests. Arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, prepared_python

pytest = [prepared_python("test"), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
pytest += ["--dist=worksteal"]  # Otherwise one process gets all the slow browser tests.
sys.exit(subprocess.call([*pytest, *sys.argv[1:]], cwd=ROOT))
