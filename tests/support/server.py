"""Real servers, in processes of their own on loopback."""

import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

SCOREPAD = (sys.executable, "-m", "scorepad")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Hosting is tested on Linux.")


class Server:
    def __init__(self, environment, program=SCOREPAD):
        self.environment, self.program = environment, program
        self.log = Path(environment["SCOREPAD_DATA_DIR"]) / "server.log"
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [*self.program, "serve", "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=log
            )
        announced = re.search(rb":(\d+)/", self.process.stdout.readline())
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        return self

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def stop(self, how=signal.SIGINT):
        """Signals the server, waits for it, and returns its exit status."""
        self.process.send_signal(how)
        self.process.communicate(timeout=30)
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Gunicorn(Server):
    """Four workers that all start at once. Requests wait in the socket's queue until they have."""

    def start(self):
        with socket.create_server(("127.0.0.1", 0)) as listener, self.log.open("a") as log:
            self.port = listener.getsockname()[1]
            options = f"--workers 4 --threads 8 --access-logfile - --bind fd://{listener.fileno()}"
            self.process = subprocess.Popen(
                [sys.executable, "-m", "gunicorn", *options.split(), "scorepad:create_app()"],
                env=self.environment | {"HOME": str(self.log.parent)},
                pass_fds=[listener.fileno()],
                stdout=log,
                stderr=log,
            )
        return self

    def kill(self):
        self.process.terminate()  # So that it takes its workers with it.
        self.process.wait()
