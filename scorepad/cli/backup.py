"""`scorepad backup` and `scorepad restore`."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scorepad.cli.options import data_dir_option, require_folder, settings_for
from scorepad.hosting.backups import recovery
from scorepad.hosting.backups.database_file import (
    Contents,
    DamagedError,
    examine,
    parts_of,
    write_copy,
)
from scorepad.hosting.backups.folder import Backups
from scorepad.hosting.errors import cause_of
from scorepad.hosting.settings import Settings
from scorepad.storage import schema


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: str | None) -> None:
    """Write a checked copy of the SQLite database to FILE, even while the server runs."""
    require_folder(data_dir)
    settings = settings_for(data_dir)
    database = _sqlite_file(settings, "Back it up with pg_dump.")
    if not database.exists():
        raise click.ClickException(f"There is no database at {database}. Check --data-dir.")
    if file.resolve() in parts_of(database):
        raise click.ClickException("That is the database itself. Name another file.")
    contents = recovery.check_now(Backups(database, settings.backup_dir), settings.data_dir)
    try:
        _require_replaceable(file, database, contents)
        with TemporaryDirectory(dir=file.parent) as scratch:
            write_copy(database, Path(scratch) / "copy")
            (Path(scratch) / "copy").replace(file)
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Can't write {file} ({cause_of(error)}).") from error
    click.echo(f"Wrote {file}")


def _require_replaceable(file: Path, database: Path, contents: Contents) -> None:
    """Refuse to overwrite a backup of another database, as after a wrong --data-dir."""
    if not file.exists() or file.stat().st_size == 0:
        return
    try:
        held = examine(file)
        would_be_lost = bool(held.groups) and held.groups.isdisjoint(contents.groups)
    except DamagedError:
        would_be_lost = contents.is_new
    if would_be_lost:
        state = "is empty" if contents.is_new else f"has none of the groups in {file}"
        raise click.ClickException(
            f"The database {database} {state}, so {file} was not replaced. "
            "Check --data-dir, or name another file."
        )


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@data_dir_option
def restore(file: Path, data_dir: str | None) -> None:
    """Put the backup FILE in the SQLite database's place, and keep that one aside."""
    settings = settings_for(data_dir)
    database = _sqlite_file(settings, "Restore it with pg_restore.")
    restored = recovery.restore(file, Backups(database, settings.backup_dir), schema.is_known)
    click.echo(f"Restored {restored.contents} to {database}")
    if restored.set_aside:
        click.echo(f"The database that was there is kept as {restored.set_aside}")
    if count := restored.with_newer_links:
        groups = "1 group keeps" if count == 1 else f"{count:,} groups keep"
        click.echo(f"{groups} newer links than the backup had. The replaced ones stay shut out.")
    if restored.may_revive_links:
        click.echo(
            "There was no readable database to take the latest links from. If a link was replaced "
            "after the last backup, the old one works again: replace it once more under Share."
        )
    click.echo("You can start Scorepad now.")


def _sqlite_file(settings: Settings, otherwise: str) -> Path:
    if settings.database_file is None:
        raise click.ClickException(f"This database is PostgreSQL. {otherwise}")
    return settings.database_file
