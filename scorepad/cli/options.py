"""What the commands that open the database share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from scorepad.app import build_app, close_app
from scorepad.core.limits import too_large
from scorepad.core.problems import RefusedError
from scorepad.hosting.settings import Settings

file_argument = click.argument("file", type=click.Path(allow_dash=True, readable=False))
data_dir_option = click.option(
    "--data-dir", metavar="DIR", help="Where the database and the secret key are kept."
)
port_option = click.option(
    "--port",
    default=8000,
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
    """Within the block, the club's operations work on that database."""
    settings = settings_for(data_dir)
    app = build_app(settings)
    try:
        with app.app_context():
            yield settings
    finally:
        close_app(app)


def require_folder(data_dir: str | None) -> None:
    """A slip in its name would otherwise start an empty Scorepad there."""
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
