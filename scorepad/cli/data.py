"""`scorepad import-sheet` and `scorepad backup`."""

import json
import sqlite3
from pathlib import Path
from typing import BinaryIO

import click

from scorepad.cli.options import data_dir_option, opened, read_at_most, settings_for
from scorepad.club.groups import find_group
from scorepad.games.registry import GAMES
from scorepad.limits import MAX_IMPORT
from scorepad.transfer.backup import write_backup
from scorepad.transfer.cells import read_file
from scorepad.transfer.importing import import_notebook
from scorepad.transfer.notebook import DateOrderError, Notebook, read_notebook
from scorepad.transfer.sheet_dates import ORDERS
from scorepad.words import say


@click.command("import-sheet")
@click.argument("file", type=click.File("rb"))
@click.option("--group", "key", metavar="KEY", help="The group's edit key. Without it, only print.")
@click.option("--game", type=click.Choice(list(GAMES)), help="The game that the results count in.")
@click.option("--dates", type=click.Choice(ORDERS), help="The order of day, month and year.")
@click.option("--rule", "rules", metavar="KEY=TEXT", multiple=True, help="Such as title=Whist.")
@data_dir_option
def import_sheet(
    file: BinaryIO,
    key: str | None,
    game: str | None,
    dates: str | None,
    rules: tuple[str, ...],
    data_dir: str | None,
) -> None:
    """Import old results from a CSV or xlsx FILE."""
    if key and not game:
        raise click.ClickException("Say with --game which game the results count in.")
    notebook = _read(file, dates)
    if not (key and game):
        rows = [
            {"played_on": str(each.played_on), "sides": each.sides, "totals": each.totals}
            for each in notebook.results
        ]
        click.echo("[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]")
        return
    with opened(data_dir):
        group = find_group(key)
        if group is None or group.deleted_at or group.edit_key != key:
            raise click.ClickException("No group has that edit key. `scorepad groups` lists them.")
        changes = dict(rule.partition("=")[::2] for rule in rules)
        plan = import_notebook(group, notebook, GAMES[game], changes)
    click.echo(f"Matches added: {len(plan.new)}. Already there: {plan.already_there}.")
    if plan.new_names:
        click.echo(f"New players: {', '.join(plan.new_names)}")


def _read(file: BinaryIO, order: str | None) -> Notebook:
    cells = read_file(read_at_most(file, MAX_IMPORT))
    try:
        notebook = read_notebook(cells.rows, order)
    except DateOrderError as error:
        choices = " or ".join(f"--dates {order} ({day})" for order, day in error.options.items())
        raise click.ClickException(f"{say(error.problems[0].text)} Use {choices}.") from error
    for what, names in (("Columns", notebook.left_out), ("Worksheets", cells.unread_worksheets)):
        if names:
            click.echo(f"{what} left out: {', '.join(names)}", err=True)
    return notebook


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: str | None) -> None:
    """Write a consistent copy of the SQLite database to FILE, even while the server runs."""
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
