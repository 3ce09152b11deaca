"""The socket that `scorepad serve` listens on, and notes of it for other commands and starts."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scorepad.hosting.addresses import EVERY_INTERFACE, lan_urls
from scorepad.hosting.errors import StartError

_NOTE = ".listening"
_LAST_URL = ".last-address"


class Address(NamedTuple):
    host: str
    port: int

    @property
    def own_url(self) -> str:
        """For a browser on this machine."""
        host = "127.0.0.1" if self.host == EVERY_INTERFACE else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host == "::1" or self.host.startswith("127.")

    def urls_for_phones(self) -> list[str]:
        """Looked up each time, since the network may come up after the server."""
        if self.host == EVERY_INTERFACE:
            return lan_urls(self.port)
        return [] if self.is_loopback else [self.own_url]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise StartError(
            f"Can't listen on {host} port {port} ({cause}). "
            "Stop the program that uses it, or choose another with --port or --host."
        ) from error


@contextmanager
def noted(address: Address, data_dir: Path) -> Iterator[None]:
    with suppress(OSError):  # On PostgreSQL there may be no data folder.
        (data_dir / _NOTE).write_text(f"{address.host} {address.port}")
    try:
        yield
    finally:
        with suppress(OSError):
            (data_dir / _NOTE).unlink()


def noted_address(data_dir: Path) -> Address | None:
    """A server that was killed leaves its note behind."""
    try:
        host, port = (data_dir / _NOTE).read_text().split()
        return Address(host, int(port))
    except (OSError, ValueError):
        return None


def noted_at(data_dir: Path) -> float | None:
    """When the note was written, which tells one start from the next."""
    try:
        return (data_dir / _NOTE).stat().st_mtime
    except OSError:
        return None


def note_url_for_phones(urls: list[str], data_dir: Path) -> str | None:
    """Note the first for the next start, and return the last start's if it is not among them."""
    note, last = data_dir / _LAST_URL, None
    with suppress(OSError, UnicodeError):
        last = note.read_text("utf-8").strip()
    with suppress(OSError):
        note.write_text(urls[0], "utf-8")
    return last if last and last not in urls else None
