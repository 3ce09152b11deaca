"""A server with a history of a given size, and a phone to use it."""

import gzip
import json
import os
import re
import socket
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from copy import copy
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmark.history import add_history
from benchmark.release import THIS_RELEASE, Release
from scorepad.engine.actions.action import Action, new_id
from scorepad.screen.actions import write_action
from scorepad.storage.models import new_secret

DEAL = {
    "tallies": [
        {"aces": 3, "big_casino": 1, "most_spades": True, "sweeps": 2},
        {"aces": 1, "little_casino": 1, "most_cards": True, "last_capture": True},
    ]
}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
PLAIN = {"Accept-Encoding": "identity"}  # For the API, whose replies are read.
DEAL_AS_TAPPED = (
    "entry=tap&aces=3-1&big_casino=0&little_casino=1&most_spades=0&most_cards=1&last_capture=1"
    "&sweeps-0=2&sweeps-1=0"
)


class Site(NamedTuple):
    port: int
    key: str
    pid: int

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def with_a_new_group(self) -> "Site":
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=900)) as connection:
            connection.request("POST", "/api/v1/groups", b"{}")
            return self._replace(key=json.load(connection.getresponse())["key"])

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def running_site(
    matches: int, database_url: str = "", release: Release = THIS_RELEASE, *, polling: bool = False
) -> Iterator[Site]:
    with throwaway_environment(database_url) as environment:
        if polling:
            environment["SCOREPAD_MAX_STREAMS"] = "0"
        with serving(add_history(release, environment, matches), environment, release) as site:
            yield site


@contextmanager
def throwaway_environment(database_url: str) -> Iterator[dict[str, str]]:
    others = {name: value for name, value in os.environ.items() if not name.startswith("SCOREPAD")}
    # With this set, every start would compile Scorepad anew.
    others.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        yield others | {
            "SCOREPAD_DATA_DIR": folder,
            "SCOREPAD_DATABASE_URL": database_url,
            "SCOREPAD_RATE_LIMITS": "off",
        }


@contextmanager
def serving(
    key: str, environment: dict[str, str], release: Release = THIS_RELEASE
) -> Iterator[Site]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serve, passed = ("benchmark.serve", str(listener.fileno())), [listener.fileno()]
        with release.start(*serve, environment=environment, pass_fds=passed) as server:
            try:
                yield Site(listener.getsockname()[1], key, server.pid)
            finally:
                server.kill()


class Phone:
    """Keeps one connection open, and sends a browser's cookie and headers."""

    def __init__(self, site: Site) -> None:
        self.connection = HTTPConnection("127.0.0.1", site.port, timeout=900)
        self.use_key(site.key)
        self.connection.request("GET", self.home)
        home = self.connection.getresponse()
        page = home.read().decode()
        self.csrf = re.findall(r'data-csrf="(.+?)"', page)[0]
        self.runtime = "".join(re.findall(r'data-runtime="(.+?)"', page))
        cookie = home.headers["Set-Cookie"].partition(";")[0]
        self.headers = {"Cookie": cookie, "Accept-Encoding": "gzip", "Accept-Language": "nb-NO,nb"}

    def use_key(self, key: str) -> None:
        self.home = f"/g/{key}/"
        self.authorised = {"Authorization": f"Bearer {key}"} | PLAIN

    def twin(self) -> "Phone":
        """Return a phone with the same cookie and its own connection."""
        twin = copy(self)
        twin.connection = HTTPConnection("127.0.0.1", self.connection.port, timeout=900)
        return twin

    def send(
        self, request: str, status: int, body: Any = None, headers: Mapping[str, str] = {}
    ) -> bytes:
        given, content = self.ask(request, body, headers)
        if given != status:
            raise RuntimeError(f"{request} gave {given}, not {status}")
        return content

    def ask(
        self, request: str, body: Any = None, headers: Mapping[str, str] = {}
    ) -> tuple[int, bytes]:
        method, path = request.split()
        self.connection.request(method, path, body, {**self.headers, **headers})
        reply = self.connection.getresponse()
        return reply.status, reply.read()

    def new_match(self, deals: int) -> str:
        """Start a Kasino match with a very high target, and return its id."""
        match = {"game": "kasino", "rules": {"target": 10_000}, "sides": [["Kari"], ["Ola"]]}
        body = json.dumps(match | {"deals": [DEAL] * deals}).encode()
        return str(json.loads(self.send("POST /api/v1/matches", 201, body, self.authorised))["id"])

    def view_home(self) -> str:
        share = gzip.decompress(self.send(f"GET {self.home}share", 200)).decode()
        return str(re.findall(r"http://[^/]+(/g/\w+/)", share)[0])

    def deal_forms(self, match_id: str) -> Iterator[tuple[str, bytes]]:
        """The request and the body that save each of a match's next deals."""
        reply = self.send(f"GET /api/v1/matches/{match_id}", 200, None, self.authorised)
        return self._forms_after(json.loads(reply))

    def _forms_after(self, match: dict[str, Any]) -> Iterator[tuple[str, bytes]]:
        request = f"POST {self.home}matches/{match['id']}/deals"
        after = ["", *match.get("deal_ids", [])][-1]
        for number in count(len(match["deals"]) + 1):
            own = new_id()
            if "side_ids" in match:
                action = Action("add", own, own, match["side_ids"], number, after)
                yield request, self._form(deal_action=write_action(action))
            else:  # A clone of a release that knows deals by their numbers.
                yield f"{request}/{number}", self._form(token=new_secret())
            after = own

    def _form(self, **hidden: str) -> bytes:
        return f"{urlencode({'csrf_token': self.csrf, **hidden})}&{DEAL_AS_TAPPED}".encode()
