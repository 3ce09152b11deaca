"""`scorepad import-sheet`."""

import json
from collections.abc import Sequence

import click

from scorepad.cli.options import (
    data_dir_option,
    file_argument,
    opened,
    read_at_most,
    require_folder,
)
from scorepad.club.groups import find_group
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.names import fold_name
from scorepad.core.typed_numbers import read_whole_number
from scorepad.engine.game import Game
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.transfer.spreadsheet.cells import read_file
from scorepad.transfer.spreadsheet.dates import ORDERS
from scorepad.transfer.spreadsheet.importing import import_old_results
from scorepad.transfer.spreadsheet.layout import find_layout
from scorepad.transfer.spreadsheet.old_results import DateOrderError, OldResults, read_old_results


@click.command("import-sheet")
@file_argument
@click.option("--group", "key", metavar="KEY", help="The group's edit key. Without it, only print.")
@click.option("--game", type=click.Choice(list(GAMES)), help="The game that the results count in.")
@click.option("--dates", type=click.Choice(ORDERS), help="The order of day, month and year.")
@click.option("--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Such as title=Whist.")
@click.option("--skip", metavar="HEADING", multiple=True, help="A column that is not a player.")
@data_dir_option
def import_sheet(
    file: str,
    key: str | None,
    game: str | None,
    dates: str | None,
    rules: tuple[str, ...],
    skip: tuple[str, ...],
    data_dir: str | None,
) -> None:
    """Import old results from a CSV or xlsx FILE."""
    if key and not game:
        raise click.ClickException("Say with --game which game the results count in.")
    old_results = _read(file, dates, skip)
    if not (key and game):
        rows = [
            {"played_on": str(each.played_on), "sides": each.sides, "totals": each.totals}
            for each in old_results.results
        ]
        click.echo("[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]")
        return
    require_folder(data_dir)
    with opened(data_dir):
        group = find_group(key)
        if group is None or group.deleted_at or group.edit_key != key:
            raise click.ClickException("No group has that edit key. `scorepad groups` lists them.")
        plan = import_old_results(group, old_results, GAMES[game], _changes(GAMES[game], rules))
    click.echo(f"Matches added: {len(plan.new)}. Already there: {plan.already_there}.")
    if plan.discarded:
        click.echo(f"Discarded since: {plan.discarded}. You can bring them back from the history.")
    if plan.new_names:
        click.echo(f"New players: {', '.join(plan.new_names)}")


def _read(file: str, order: str | None, skip: Sequence[str]) -> OldResults:
    cells = read_file(read_at_most(file, MAX_IMPORT))
    layout = find_layout(cells.rows)
    try:
        old_results = read_old_results(layout, order, _columns_headed(skip, layout.header.cells))
    except DateOrderError as error:
        choices = " or ".join(f"--dates {order} ({day})" for order, day in error.options.items())
        raise click.ClickException(f"{say(error.problems[0].text)} Use {choices}.") from error
    left_out = {
        "Columns": old_results.left_out,
        "Rows": old_results.summaries,
        "Worksheets": cells.unread_worksheets,
    }
    for what, names in left_out.items():
        if names:
            click.echo(f"{what} left out: {', '.join(names)}", err=True)
    return old_results


def _columns_headed(wanted: Sequence[str], header: list[str]) -> list[int]:
    headings = list(map(fold_name, header))
    for heading in wanted:
        if fold_name(heading) not in headings:
            raise click.ClickException(f"No column is headed “{heading}”. Check --skip.")
    return [column for column, each in enumerate(headings) if each in map(fold_name, wanted)]


def _changes(game: Game, rules: Sequence[str]) -> Rules:
    changes: dict[str, object] = {}
    for key, equals, value in (rule.partition("=") for rule in rules):
        if not equals:
            raise click.ClickException(f"Give the rule a value: --rule {key}=VALUE.")
        match game.rule_by_key.get(key):
            case Number():
                changes[key] = read_whole_number(value, None) if value else None
            case Switch():
                changes[key] = {"true": True, "false": False}.get(value.lower(), value)
            case _:
                changes[key] = value
    return changes
