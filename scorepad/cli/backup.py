"""`scorepad backup`."""

import sqlite3
from pathlib import Path

import click

from scorepad.cli.options import data_dir_option, require_folder, settings_for
from scorepad.transfer.backup import write_backup


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: str | None) -> None:
    """Write a consistent copy of the SQLite database to FILE, even while the server runs."""
    require_folder(data_dir)
    url = settings_for(data_dir).database_url
    if url.drivername != "sqlite":
        raise click.ClickException("This database is PostgreSQL. Back it up with pg_dump.")
    database = Path(str(url.database)).resolve()
    if not database.exists():
        raise click.ClickException(f"There is no database at {database}. Check --data-dir.")
    if str(file.resolve()) in (f"{database}{suffix}" for suffix in ("", "-wal", "-shm")):
        raise click.ClickException("That is the database itself. Name another file.")
    try:
        write_backup(database, file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise click.ClickException(f"Can't write {file} ({cause}).") from error
    click.echo(f"Wrote {file}")
