"""Heavy work and slow clients hold up no table."""

import asyncio
import errno
import gzip
import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from scorepad.core.limits import MAX_IMPORT, MEGABYTE
from scorepad.hosting.server.connections import Acceptor, Connections
from scorepad.web.thread_pools import GETS, POSTS
from tests.support.load import Remote
from tests.support.matches import document, points
from tests.support.server import Server, linux_only
from tests.support.site import environment_for
from tests.support.streams import Follower

# Exports and imports last for as long as a file is there, so nothing here depends on timing.
RIGGED = """
import os, pathlib, time, flask
from scorepad.hosting.server import connections
connections.TIMEOUT = 4
hold = pathlib.Path(os.environ["SCOREPAD_DATA_DIR"], "hold")

@flask.request_started.connect
def hold_or_fail(_app):
    if "fail" in flask.request.args:
        raise RuntimeError(flask.request.path)
    while flask.request.path.endswith(("port", "records", "seasons", "new")) and hold.exists():
        hold.with_name(f"held-{flask.request.endpoint}").touch()
        time.sleep(0.02)

from scorepad.cli import main
main()
"""
# /large is more than the system's buffers take for a client that doesn't read.
RIGGED_REPLY = """
import flask
large = bytes(5_000_000)

@flask.request_finished.connect
def enlarge(_app, response):
    if flask.request.path == "/large":
        response.set_data(large)

from scorepad.cli import main
main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    environment = environment_for(tmp_path_factory.mktemp("rigged"))
    with Server(environment, [sys.executable, "-c", RIGGED]) as server:
        yield server


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def test_every_route_that_is_given_a_thread_pool_exists(app):
    assert {*GETS, *POSTS} <= {*app.view_functions, *app.blueprints}


def test_a_deal_is_saved_while_twenty_heavy_requests_wait(server):
    heavy, table, folder = Remote(server), Remote(server), server.log.parent
    match, export = table.endless_match(), heavy("GET /export")[1]
    (folder / "hold").touch()
    with ThreadPoolExecutor(20) as pool:
        try:
            requests = [("GET /export", None), ("POST /import", export)] * 10
            waiting = [pool.submit(heavy, *request) for request in requests]
            deadline = time.monotonic() + 30
            while len([*folder.glob("held-api.*")]) < 2 and time.monotonic() < deadline:
                time.sleep(0.05)
            saved = [table(f"PUT {match}/deals/{n}", points(1, 2))[0] for n in range(1, 6)]
            assert (saved, any(each.done() for each in waiting)) == ([201] * 5, False)
        finally:
            (folder / "hold").unlink()
    assert [each.result()[0] for each in waiting] == [200, 201] * 10


@pytest.mark.parametrize(
    ("path", "endpoint"), [("seasons", "seasons.every"), ("matches/new", "new_match.start")]
)
def test_twenty_of_one_groups_pages_hold_up_nothing_of_another(server, path, endpoint):
    busy, other, folder = Remote(server), Remote(server), server.log.parent
    match = other.endless_match()

    def status_of(key, page):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            connection.request("GET", f"/g/{key}/{page}")
            return connection.getresponse().status

    (folder / "hold").touch()
    with ThreadPoolExecutor(20) as pool:
        try:
            waiting = [pool.submit(status_of, busy.key, path) for _ in range(20)]
            deadline = time.monotonic() + 30
            while not (folder / f"held-{endpoint}").exists() and time.monotonic() < deadline:
                time.sleep(0.05)
            assert other(f"PUT {match}/deals/1", points(1, 2))[0] == 201
            assert [status_of(other.key, page) for page in ("", "standings")] == [200, 200]
            assert not any(each.done() for each in waiting)
        finally:
            (folder / "hold").unlink()
    assert [each.result() for each in waiting] == [200] * 20


def test_stalled_clients_hold_no_thread_and_are_dropped_in_the_end(server):
    upload = b"POST /api/v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(server)) for _ in range(30)]
        for connection, sent in zip(stalled, [upload, b"GET / HT", b""] * 10, strict=True):
            connection.sendall(sent)
        Remote(server).endless_match()
        for connection in stalled:
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""


@pytest.mark.slow
def test_a_stream_and_a_long_request_outlast_the_stalled(server):
    remote, hold = Remote(server), server.log.with_name("hold")
    match = remote.endless_match()
    follower = Follower(server, f"/api/v1{match}/events", remote.key)
    hold.touch()
    with ThreadPoolExecutor(1) as pool:
        try:
            export = pool.submit(remote, "GET /export")
            for _ in range(2):  # The second is younger than the export, whenever that began.
                with connect(server) as silent, suppress(ConnectionResetError):
                    assert silent.recv(1) == b""
        finally:
            hold.unlink()
    remote(f"PUT {match}/deals/1", points(1, 2))
    assert (export.result()[0], follower.next_after(1)) == (200, 2)


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HT",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{",
        b"GET /large HTTP/1.1\r\nHost: localhost\r\n\r\n" * 2,
    ],
    ids=["silent", "in the headers", "in the body", "not reading"],
)
def test_play_goes_on_when_stalled_clients_outnumber_the_open_files(home, sent):
    command = ["prlimit", "--nofile=128:128", sys.executable, "-c", RIGGED_REPLY]
    with Server(home.environment, command) as server, ExitStack() as stack:
        remote = Remote(server)
        match = remote.endless_match()
        follower = Follower(server, f"/api/v1{match}/events", remote.key)
        assert follower.next_version() == 1
        for _ in range(150):
            stalled = stack.enter_context(connect(server))
            stalled.sendall(sent)
            if b"large" in sent:
                stalled.recv(1)
        assert remote(f"PUT {match}/deals/1", points(1, 2))[0] == 201
        assert follower.next_after(1) == 2
    assert server.log.read_text() == ""


def test_a_client_after_one_that_hung_up_is_accepted_and_answered_with_no_delay():
    class FailsOnce(socket.socket):
        has_failed = False

        def accept(self):
            if self.has_failed:
                return super().accept()
            self.has_failed = True
            raise OSError(errno.EINVAL, "The specified network name is no longer available")

    class Greets(asyncio.Protocol):
        def connection_made(self, transport):
            accepted = transport.get_extra_info("socket")
            at_once = accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            transport.write(b"Hello" if at_once else b"Delayed")
            transport.close()

    async def greeting():
        listening = FailsOnce()
        listening.bind(("127.0.0.1", 0))
        listener = Acceptor(listening, Connections(9))
        listener.start(Greets)
        with closing(listener):
            reader, writer = await asyncio.open_connection(*listening.getsockname())
            with closing(writer):
                return await asyncio.wait_for(reader.read(), 30)

    assert asyncio.run(greeting()) == b"Hello"


def test_a_body_far_past_the_limit_is_refused_before_it_is_sent(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", "/api/v1/score", headers={"Content-Length": 9 * MAX_IMPORT})
        assert connection.getresponse().status == 413


def test_a_body_may_come_in_chunks_and_one_past_the_limit_is_refused_by_name(server):
    def post(path, chunks):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("POST", f"/api/v1/{path}", iter(chunks))
        reply = connection.getresponse()
        return reply.status, reply.read().decode()

    body = json.dumps(document(points(8, 4))).encode()
    assert post("score", [body[:9], body[9:]])[0] == 200
    for path, limit in (("score", 1), ("import", MAX_IMPORT // MEGABYTE)):
        status, text = post(path, [b" " * MEGABYTE] * (limit + 1))
        assert (status, f"is {limit} MB" in text) == (413, True)


def test_the_servers_log_has_no_keys(server):
    remote = Remote(server)
    assert remote(f"GET /matches/{remote.key}?fail")[0] == 500
    assert "RuntimeError: /api/v1/matches/KEY" in server.log.read_text()
    assert remote.key not in server.log.read_text()


@linux_only
@pytest.mark.slow
def test_a_stalled_upload_does_not_keep_the_server_from_stopping(home):
    with Server(home.environment) as server, connect(server) as stalled:
        stalled.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n")
        Remote(server)
        assert (server.stop(), server.log.read_text()) == (0, "")


def test_downloads_the_api_and_refusals_are_compressed_and_etags_stay(api, phone):
    match, zipped = (
        api.start(document(*[points(1, 2)] * 30, game="pad")),
        {"Accept-Encoding": "gzip"},
    )
    home = f"/g/{api.key}"
    replies = [
        api(f"GET {match}", headers=zipped),
        api("GET /export", headers=zipped),
        phone.client.get(f"{home}/data/export.json", headers=zipped),
        phone.client.get(f"{home}/data/deals.csv", headers=zipped),
        phone.client.post(f"{home}/players", headers=zipped),
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 200, 422]
    assert all(b"Kari" in gzip.decompress(reply.data) for reply in replies)
    assert replies[0].headers["ETag"] == api(f"GET {match}").headers["ETag"]
