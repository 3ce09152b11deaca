"""The real `scorepad serve`, in a process of its own on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path


def environment_for(data_dir, **settings):
    outside = {k: v for k, v in os.environ.items() if not k.startswith("SCOREPAD_")}
    settings = {"DATA_DIR": data_dir, "RATE_LIMITS": "off"} | settings
    return outside | {f"SCOREPAD_{name}": str(value) for name, value in settings.items() if value}


class Server:
    def __init__(self, data_dir, **settings):
        self.environment = environment_for(data_dir, **settings)
        self.log = Path(data_dir) / "server.log"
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
