"""The real `scorepad serve`, in a process of its own on loopback."""

import re
import subprocess
import sys
from pathlib import Path


class Server:
    def __init__(self, environment):
        self.environment = environment
        self.log = Path(environment["SCOREPAD_DATA_DIR"]) / "server.log"
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, **options):
        command = [sys.executable, "-m", "scorepad", "serve", "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=log, **options
            )
        announced = re.search(rb":(\d+)/", self.process.stdout.readline())
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
