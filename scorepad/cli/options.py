"""What the commands that open the database share."""

import os

import click

from scorepad.settings import Settings

data_dir_option = click.option(
    "--data-dir", metavar="DIR", help="Where the database and the secret key are kept."
)


def settings_for(data_dir: str | None) -> Settings:
    chosen = {"SCOREPAD_DATA_DIR": data_dir} if data_dir else {}
    return Settings.from_environment(os.environ | chosen)
