"""Settings from the environment. A wrong one stops the start, and says how to fix it."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_SHORTEST_SECRET = 16


class StartError(Exception):
    """Scorepad can't start. The message says what to do about it."""


@dataclass(frozen=True)
class Settings:
    database_url: URL
    secret_key: str
    public_url: str | None = None
    proxies: int = 0
    rate_limits: bool = True
    rate_limit_store: str = "memory://"

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        def setting(name: str, default: str = "") -> str:
            return environment.get(f"SCOREPAD_{name}", "").strip() or default

        data_dir = Path(setting("DATA_DIR") or user_data_path("scorepad", appauthor=False))
        data_dir = data_dir.expanduser().absolute()
        try:
            return cls(
                public_url=_public_url(setting("PUBLIC_URL")),
                proxies=_proxies(setting("PROXIES", "0")),
                rate_limits=_rate_limits(setting("RATE_LIMITS", "on")),
                rate_limit_store=setting("RATE_LIMIT_STORE", cls.rate_limit_store),
                database_url=_database_url(setting("DATABASE_URL"), data_dir),
                secret_key=_secret_key(setting("SECRET_KEY"), data_dir),
            )
        except OSError as error:
            raise StartError(
                f"Can't keep data in {data_dir} ({error.strerror}). "
                "Set SCOREPAD_DATA_DIR or --data-dir to a folder you can write to."
            ) from error

    @property
    def https(self) -> bool:
        return (self.public_url or "").startswith("https:")

    @property
    def trusted_hosts(self) -> list[str] | None:
        """Any host, until there is a public address. Loopback stays open for health checks."""
        if self.public_url is None:
            return None
        return [urlsplit(self.public_url).netloc, "localhost", "127.0.0.1"]


def _database_url(given: str, data_dir: Path) -> URL:
    if not given:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(data_dir / "scorepad.sqlite3"))
    with suppress(ArgumentError, ValueError):
        url = make_url(given)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(database=str(Path(str(url.database)).absolute()))
    raise StartError(
        "Set SCOREPAD_DATABASE_URL to postgresql://USER:PASSWORD@HOST/DATABASE "
        "or sqlite:///FILE, or leave it unset."
    )


def _secret_key(given: str, data_dir: Path) -> str:
    if given:
        if len(given) < _SHORTEST_SECRET:
            raise StartError(
                f"Set SCOREPAD_SECRET_KEY to at least {_SHORTEST_SECRET} random characters, "
                "or leave it unset."
            )
        return given
    kept = data_dir / "secret-key"
    if not kept.exists():
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, so workers that start together agree on one key.
            with suppress(FileExistsError):
                os.link(draft.name, kept)
    return kept.read_text().strip()


def _public_url(given: str) -> str | None:
    if not given:
        return None
    with suppress(ValueError):
        parts = urlsplit(given.rstrip("/"))
        bare = not (parts.path or parts.query or parts.fragment)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return parts.geturl()
    raise StartError(
        "Set SCOREPAD_PUBLIC_URL to the address that players open, with no path, "
        "such as https://scores.example.org."
    )


def _proxies(given: str) -> int:
    if given not in map(str, range(10)):
        raise StartError("Set SCOREPAD_PROXIES to the number of proxies in front, from 0 to 9.")
    return int(given)


def _rate_limits(given: str) -> bool:
    if given.lower() not in ("on", "off"):
        raise StartError("Set SCOREPAD_RATE_LIMITS to on or off.")
    return given.lower() == "on"
