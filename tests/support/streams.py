"""A program that follows an event stream."""

import json
from http.client import HTTPConnection


class Follower:
    def __init__(self, server, path, key=None):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
        self.connection.request("GET", path, headers={"Authorization": f"Bearer {key}"})
        self.reply = self.connection.getresponse()

    def next_version(self):
        """The version in the next event, or None once the stream has ended."""
        for line in self.reply:
            if line.startswith(b"data:"):
                return json.loads(line.removeprefix(b"data:"))["version"]
        return None

    def next_after(self, known):
        """The next version other than `known`, which an idle stream repeats."""
        for _ in range(3):
            if (version := self.next_version()) != known:
                return version
        return known
