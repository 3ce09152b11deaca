"""What the commands share: options, opening the database, and explaining a failure."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from sqlalchemy.exc import OperationalError

from scorepad.app import build_app, close_app
from scorepad.core.limits import too_large
from scorepad.core.problems import Problem, RefusedError
from scorepad.hosting.errors import StartError
from scorepad.hosting.settings import Settings
from scorepad.i18n.words import in_its_deal, say
from scorepad.storage.database import UnusableError

USUAL_PORT = 8000

file_argument = click.argument("file", type=click.Path(allow_dash=True, readable=False))
data_dir_option = click.option(
    "--data-dir", metavar="DIR", help="Where the database and the secret key are kept."
)
port_option = click.option(
    "--port",
    default=USUAL_PORT,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="The server's port.",
)


def environment_for(data_dir: str | None) -> dict[str, str]:
    return os.environ | ({"SCOREPAD_DATA_DIR": data_dir} if data_dir else {})


def settings_for(data_dir: str | None) -> Settings:
    return Settings.from_environment(environment_for(data_dir))


@contextmanager
def opened(data_dir: str | None) -> Iterator[Settings]:
    """Run the block in an app context, with the database in that data folder open."""
    settings = settings_for(data_dir)
    app = build_app(settings)
    try:
        with app.app_context():
            yield settings
    finally:
        close_app(app)


def require_folder(data_dir: str | None) -> None:
    """Refuse a missing data folder. A typo would otherwise create an empty database there."""
    if data_dir and not Path(data_dir).expanduser().is_dir():
        raise click.ClickException(f"There is no folder {data_dir}. Check --data-dir.")


def read_at_most(file: str, limit: int) -> bytes:
    try:
        with click.open_file(file, "rb") as source:
            content: bytes = source.read(limit + 1)
    except OSError as error:
        raise click.FileError(file, error.strerror) from error
    if len(content) > limit:
        raise RefusedError(too_large(limit))
    return content


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Turn expected errors into a plain message, with no traceback."""
    try:
        yield
    except OperationalError as error:
        raise click.ClickException(f"The database failed ({error.orig}).") from error
    except (StartError, UnusableError) as error:
        raise click.ClickException(str(error)) from error
    except RefusedError as error:
        raise click.ClickException("\n".join(map(_located, error.problems))) from error


def _located(problem: Problem) -> str:
    side = "" if problem.side is None else f" (side {problem.side + 1})"
    return say(in_its_deal(problem)) + side
