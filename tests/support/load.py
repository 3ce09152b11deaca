"""Many phones saving deals on a real server."""

import json
from http.client import HTTPConnection, HTTPException
from threading import Event, Thread

from tests.support.matches import document, points


class Remote:
    """The API over loopback, for a new group."""

    def __init__(self, server, **about_the_group):
        self.server = server
        self.key = None
        _, group = self("POST /groups", about_the_group)
        self.key, self.view_key = group["key"], group["view_key"]

    def __call__(self, request, body=None, headers=()):
        method, path = request.split()
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        try:
            sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
            headers = {"Authorization": f"Bearer {self.key}", **dict(headers)}
            connection.request(method, f"/api/v1{path}", sent, headers)
            reply = connection.getresponse()
            return reply.status, json.loads(reply.read() or "null")
        finally:
            connection.close()

    def endless_match(self):
        return f"/matches/{self('POST /matches', document(game='pad'))[1]['id']}"


class Writer(Thread):
    """A thread that saves unique deals, and retries each until it is acknowledged."""

    def __init__(self, remote, match, name, most):
        super().__init__(daemon=True)
        self.remote, self.match, self.name, self.most = remote, match, name, most
        self.acknowledged, self.statuses = [], set()
        self.has_saved, self.should_stop = Event(), Event()

    def run(self):
        number = 1
        while len(self.acknowledged) < self.most and not self.should_stop.is_set():
            note = f"{self.name}-{len(self.acknowledged)}"
            request = f"PUT {self.match}/deals/{number}"
            try:
                status, reply = self.remote(
                    request, points(1, 2, note=note), {"Idempotency-Key": note}
                )
            except (OSError, HTTPException, ValueError):  # The server is down.
                self.should_stop.wait(0.05)
                continue
            self.statuses.add(status)
            if status in (200, 201):
                self.acknowledged.append(note)
                self.has_saved.set()
            elif status != 409:
                return
            number = len(reply.get("match", reply)["deals"]) + 1

    def saves_another(self):
        self.has_saved.clear()
        assert self.has_saved.wait(30), self.statuses

    def finish(self):
        self.should_stop.set()
        self.join()


def notes(remote, match):
    return [deal["note"] for deal in remote(f"GET {match}")[1]["deals"]]
