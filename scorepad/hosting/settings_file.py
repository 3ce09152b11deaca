"""Finds the data folder, and reads and writes the settings file and the secret key in it.

The file lets a service and a terminal share their settings. It is not read with python-dotenv,
which treats a backslash in quotes as an escape and " #" as a comment. That would silently change
Windows paths and passwords.
"""

import os
import secrets
from collections.abc import Mapping
from configparser import ConfigParser
from configparser import Error as ConfigError
from logging import getLogger
from pathlib import Path

from platformdirs import user_data_path

from scorepad.hosting.backups.locks import turn_to_set_up
from scorepad.hosting.errors import StartError, cause_of
from scorepad.hosting.privacy import OWNER_ONLY, make_private

PREFIX = "SCOREPAD_"
SETTINGS_FILE = "settings.txt"
_SECRET_KEY_FILE = "secret-key"
SAVED = (
    *("BACKUP_DIR", "DATABASE_URL", "MAX_STREAMS", "PASSWORD", "PROXIES", "PUBLIC_URL"),
    *("RATE_LIMITS", "RATE_LIMIT_STORE", "SECRET_KEY"),
)

_BACKUP_DIR, _DATABASE_URL, _SQLITE = "SCOREPAD_BACKUP_DIR", "SCOREPAD_DATABASE_URL", "sqlite:///"
_HEADING = "# Scorepad's settings, a NAME=value a line. It reads them when it starts."


def data_dir_in(environment: Mapping[str, str]) -> Path:
    given = environment.get("SCOREPAD_DATA_DIR", "").strip()
    return Path(given or user_data_path("scorepad", appauthor=False)).expanduser().absolute()


def settings_in(environment: Mapping[str, str]) -> dict[str, str]:
    """Return the settings that aren't blank. The environment overrides the settings file."""
    given = {name: value.strip() for name, value in environment.items() if name.startswith(PREFIX)}
    saved = saved_settings(data_dir_in(environment) / SETTINGS_FILE)
    return {name: value for name, value in [*saved.items(), *given.items()] if value}


def saved_settings(file: Path) -> dict[str, str]:
    parser = ConfigParser(delimiters="=", interpolation=None, strict=False)
    try:
        lines = file.read_text("utf-8-sig").splitlines()
        parser.read_file(["[all]", *map(str.strip, lines)])
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise StartError(f"Can't read {file} ({cause_of(error)}).") from error
    except (ConfigError, UnicodeError):  # Their messages would show a password.
        raise StartError(f"Write {file} as plain text in UTF-8, a NAME=value a line.") from None
    saved = {name.upper(): _unquoted(value) for name, value in parser["all"].items()}
    if unknown := [name for name in saved if name.removeprefix(PREFIX) not in SAVED]:
        raise StartError(
            f"{file} can't hold {unknown[0]}. It can hold: "
            f"{', '.join(PREFIX + name for name in SAVED)}."
        )
    return {PREFIX + name.removeprefix(PREFIX): value for name, value in saved.items()}


def unsaved_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """Return the settings that the file lacks, with their paths made absolute.

    A service needs them saved, since it has neither this terminal's environment nor its folder.
    """
    given = settings_in(environment)
    if folder := given.get(_BACKUP_DIR):
        given[_BACKUP_DIR] = str(Path(folder).expanduser().absolute())
    if (url := given.get(_DATABASE_URL, "")).startswith(_SQLITE):
        given[_DATABASE_URL] = f"{_SQLITE}{Path(url.removeprefix(_SQLITE)).absolute()}"
    saved = saved_settings(data_dir_in(environment) / SETTINGS_FILE)
    return {
        name: value
        for name, value in given.items()
        if name.removeprefix(PREFIX) in SAVED and saved.get(name) != value
    }


def save_settings(file: Path, settings: Mapping[str, str]) -> None:
    """Add or replace these settings in the file, and keep its other lines."""
    lines = file.read_text("utf-8-sig").splitlines() if file.exists() else [_HEADING]
    kept = [line for line in lines if line.partition("=")[0].strip().upper() not in settings]
    added = [f'{name}="{value}"' for name, value in settings.items()]
    write_privately(file, "".join(f"{line}\n" for line in kept + added).encode())


def kept_secret_key(data_dir: Path) -> str:
    """Read the secret key, or create it the first time.

    Creating it takes a lock, so workers that start together get the same key.
    """
    kept = data_dir / _SECRET_KEY_FILE
    if key := _read_key(kept):
        return key
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with turn_to_set_up(kept):
        if not _read_key(kept):
            if kept.exists():
                getLogger("scorepad").warning(
                    "%s was empty or damaged, so there is a new one. Browsers forget their "
                    "list of groups, but all links still work.",
                    kept,
                )
            write_privately(kept, secrets.token_urlsafe(32).encode())
    return _read_key(kept)


def make_settings_private(data_dir: Path) -> None:
    """Make the files private again. An editor or a copy may have opened them to every user."""
    make_private([data_dir / SETTINGS_FILE, data_dir / _SECRET_KEY_FILE])


def write_privately(file: Path, content: bytes) -> None:
    """Write a file atomically, so that only its owner can read it."""
    draft = file.with_name(f".{file.name}.unfinished")
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, OWNER_ONLY)) as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())
    draft.replace(file)


def _unquoted(value: str) -> str:
    """Strip surrounding quotes, such as those that Windows' “Copy as path” adds."""
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] in "\"'" else value


def _read_key(file: Path) -> str:
    try:
        return file.read_text("utf-8").strip("\0").strip()
    except (FileNotFoundError, NotADirectoryError, UnicodeError):
        return ""
    except PermissionError as error:
        raise StartError(
            f"This user has no permission to read {file}. If Scorepad was once run as root or as "
            f"another user, make this user the owner of all that is in {file.parent}."
        ) from error
