"""The Python end of phones.js."""

import json
import subprocess
from pathlib import Path

from tests.support.worker import NODE


class Node:
    """One process holds the phones of one evening after another."""

    def __init__(self):
        script = Path(__file__).with_suffix(".js")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([NODE, script], encoding="utf-8", **pipes)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def ask(self, *call):
        self.process.stdin.write(json.dumps(call) + "\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())


class Phone:
    def __init__(self, node, index, snapshot):
        self.node, self.index, self.name = node, index, "ABCD"[index]
        self.slow_reply = None  # The server has answered `request`, and this is still on its way.
        self.questions = {}  # The forms that came back, by their queued actions' ids.
        self.undone = None  # The id of a deal that Undo has just put back in the form.
        self.call("start", snapshot)

    def call(self, method, *given):
        """Calls a method of the class Phone in phones.js."""
        answer = self.node.ask(self.index, method, *given)
        self.queued_actions, self.request, self.serial = (
            answer["queuedActions"],
            answer["request"],
            answer["serial"],
        )

    @property
    def held(self):
        return next((queued for queued in self.queued_actions if queued["state"] == "held"), None)
