"""The data folder, and the settings kept in it. A service and a terminal both find them there.

The file is not read with python-dotenv, which takes a backslash in quotes for an escape and " #"
for a comment. That would silently change Windows paths and passwords.
"""

import os
import secrets
from collections.abc import Mapping
from configparser import ConfigParser
from configparser import Error as SyntaxFault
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
    """Those that aren't blank. The environment's go before the file's."""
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
    except (SyntaxFault, UnicodeError):  # Their messages would show a password.
        raise StartError(f"Write {file} as plain text in UTF-8, a NAME=value a line.") from None
    saved = {name.upper(): _unquoted(value) for name, value in parser["all"].items()}
    if strangers := [name for name in saved if name.removeprefix(PREFIX) not in SAVED]:
        raise StartError(
            f"{file} can't hold {strangers[0]}. It can hold: "
            f"{', '.join(PREFIX + name for name in SAVED)}."
        )
    return {PREFIX + name.removeprefix(PREFIX): value for name, value in saved.items()}


def unsaved_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """What a service wouldn't find, having neither this terminal's settings nor its folder."""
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
    """The host's own lines stay, but for those that are replaced."""
    lines = file.read_text("utf-8-sig").splitlines() if file.exists() else [_HEADING]
    kept = [line for line in lines if line.partition("=")[0].strip().upper() not in settings]
    added = [f'{name}="{value}"' for name, value in settings.items()]
    write_privately(file, "".join(f"{line}\n" for line in kept + added).encode())


def _unquoted(value: str) -> str:
    """Windows' “Copy as path” puts quotes round it."""
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] in "\"'" else value


def kept_secret_key(data_dir: Path) -> str:
    """Made once. Workers that start together take turns, and so agree on it."""
    kept = data_dir / _SECRET_KEY_FILE
    if key := _key_in(kept):
        return key
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with turn_to_set_up(kept):
        if not _key_in(kept):
            if kept.exists():
                getLogger("scorepad").warning(
                    "%s was empty or damaged, so there is a new one. Browsers forget their "
                    "list of groups, but all links still work.",
                    kept,
                )
            write_privately(kept, secrets.token_urlsafe(32).encode())
    return _key_in(kept)


def _key_in(file: Path) -> str:
    try:
        return file.read_text("utf-8").strip("\0").strip()
    except (FileNotFoundError, NotADirectoryError, UnicodeError):
        return ""
    except PermissionError as error:
        raise StartError(
            f"This user has no permission to read {file}. If Scorepad was once run as root or as "
            f"another user, make this user the owner of all that is in {file.parent}."
        ) from error


def make_settings_private(data_dir: Path) -> None:
    """The host's editor, or a copy from another computer, leaves them open to every user."""
    make_private([data_dir / SETTINGS_FILE, data_dir / _SECRET_KEY_FILE])


def write_privately(file: Path, content: bytes) -> None:
    """It appears whole or not at all."""
    draft = file.with_name(f".{file.name}.unfinished")
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, OWNER_ONLY)) as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())
    draft.replace(file)
