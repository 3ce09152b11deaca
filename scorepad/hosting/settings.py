"""Settings from the environment. A wrong one stops the start, and says how to fix it."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from scorepad.hosting.backups.folder import default_in
from scorepad.hosting.errors import StartError, cause_of
from scorepad.hosting.settings_file import PREFIX, data_dir_in, kept_secret_key, settings_in

__all__ = ["Settings", "StartError"]

_SHORTEST_SECRET = 16
_SHORTEST_PASSWORD = 6
USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Settings:
    database_url: URL
    secret_key: str = field(repr=False)
    public_url: str | None = None
    proxies: int = 0
    rate_limits: bool = True
    rate_limit_store: str = "memory://"
    password: str | None = field(default=None, repr=False)
    max_streams: int = 12_000
    data_dir: Path = field(kw_only=True)
    backup_dir: Path = field(kw_only=True)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        data_dir, given = data_dir_in(environment), settings_in(environment)

        def setting(name: str, default: str = "") -> str:
            return given.get(PREFIX + name, default)

        try:
            return cls(
                public_url=_public_url(setting("PUBLIC_URL")),
                proxies=_proxies(setting("PROXIES", "0")),
                rate_limits=_rate_limits(setting("RATE_LIMITS", "on")),
                rate_limit_store=setting("RATE_LIMIT_STORE", cls.rate_limit_store),
                password=_password(setting("PASSWORD")),
                max_streams=_max_streams(setting("MAX_STREAMS", str(cls.max_streams))),
                data_dir=data_dir,
                backup_dir=_absolute(setting("BACKUP_DIR") or default_in(data_dir)),
                database_url=_database_url(setting("DATABASE_URL"), data_dir),
                secret_key=_secret_key(setting("SECRET_KEY"), data_dir),
            )
        except (OSError, sqlite3.Error) as error:
            raise StartError(
                f"Can't keep data in {data_dir} ({cause_of(error)}). "
                "Set SCOREPAD_DATA_DIR or --data-dir to a folder you can write to."
            ) from error

    @property
    def https(self) -> bool:
        return (self.public_url or "").startswith("https:")

    @property
    def database_file(self) -> Path | None:
        """The SQLite file, or None on PostgreSQL.

        Symbolic links are resolved, since SQLite keeps its WAL beside a link's target.
        """
        is_sqlite = self.database_url.drivername == "sqlite"
        return Path(str(self.database_url.database)).resolve() if is_sqlite else None


def _absolute(path: str | Path) -> Path:
    return Path(path).expanduser().absolute()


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
    if given and len(given) < _SHORTEST_SECRET:
        raise StartError(
            f"Set SCOREPAD_SECRET_KEY to at least {_SHORTEST_SECRET} random characters, "
            "or leave it unset."
        )
    return given or kept_secret_key(data_dir)


def _password(given: str) -> str | None:
    if given and len(given) < _SHORTEST_PASSWORD:
        raise StartError(
            f"Set SCOREPAD_PASSWORD to at least {_SHORTEST_PASSWORD} characters, or leave it unset."
        )
    return given or None


def _public_url(given: str) -> str | None:
    """Normalise the URL as a browser does: lower case, ASCII, and without the default port."""
    if not given:
        return None
    with suppress(ValueError):
        parts = urlsplit(given.rstrip("/"))
        bare = not (parts.path or parts.query or parts.fragment or parts.username)
        if parts.scheme in USUAL_PORTS and parts.hostname and parts.port != 0 and bare:
            name = parts.hostname.rstrip(".").encode("idna").decode()
            host = f"[{name}]" if ":" in name else name
            port = "" if parts.port in (None, USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{host}{port}"
    raise StartError(
        "Set SCOREPAD_PUBLIC_URL to the address that players open, with no path, "
        "such as https://scores.example.org."
    )


def _proxies(given: str) -> int:
    if given not in map(str, range(10)):
        raise StartError("Set SCOREPAD_PROXIES to the number of proxies in front, from 0 to 9.")
    return int(given)


def _max_streams(given: str) -> int:
    if not (given.isdecimal() and len(given) <= 6):
        raise StartError("Set SCOREPAD_MAX_STREAMS to a number from 0 to 999999, in digits only.")
    return int(given)


def _rate_limits(given: str) -> bool:
    if given.lower() not in ("on", "off"):
        raise StartError("Set SCOREPAD_RATE_LIMITS to on or off.")
    return given.lower() == "on"
