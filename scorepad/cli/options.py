"""What the commands that open the database share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from scorepad.app import create_app
from scorepad.games.text import RefusedError
from scorepad.limits import too_large
from scorepad.settings import Settings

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


def settings_for(data_dir: str | None) -> Settings:
    chosen = {"SCOREPAD_DATA_DIR": data_dir} if data_dir else {}
    return Settings.from_environment(os.environ | chosen)


@contextmanager
def opened(data_dir: str | None) -> Iterator[Settings]:
    """Within the block, the club's operations work on that database."""
    settings = settings_for(data_dir)
    with create_app(settings).app_context():
        yield settings


def read_at_most(file: BinaryIO, limit: int) -> bytes:
    content = file.read(limit + 1)
    if len(content) > limit:
        raise RefusedError(too_large(limit))
    return content
