"""`scorepad import-sheet`."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from scorepad.cli.import_games import GameOptions
from scorepad.cli.import_table import TableOptions
from scorepad.cli.options import (
    data_dir_option,
    file_argument,
    opened,
    read_at_most,
    require_folder,
)
from scorepad.club.groups import find_group
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.problems import RefusedError
from scorepad.games.registry import GAMES
from scorepad.i18n.words import game_name, say
from scorepad.transfer.importing.files import read_file
from scorepad.transfer.importing.plan import Plan, run_import
from scorepad.transfer.importing.summary import seems_the_same, under_other_games, who_won
from scorepad.transfer.old_results import LeftOut, OldResult, omissions
from scorepad.transfer.spreadsheet.dates import ORDERS
from scorepad.transfer.spreadsheet.description import DEAL_FIGURES, FIGURES, Description, RowIs


@click.command("import-sheet")
@file_argument
@click.option("--group", "key", metavar="KEY", help="The group's edit key. Without it, only print.")
@click.option("--game", type=click.Choice(list(GAMES)), help="The game that the results count in.")
@click.option("--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Such as title=Whist.")
@click.option("--header", metavar="ROW", type=click.IntRange(0), help="The headings' row, or 0.")
@click.option("--rows", type=click.Choice([*map(str, RowIs)]), help="What the rows are.")
@click.option("--transposed", is_flag=True, help="The headings run down a column.")
@click.option("--role", "roles", metavar="HEADING=ROLE", multiple=True, help="Such as A=names:1.")
@click.option("--skip", metavar="HEADING", multiple=True, help="A column to leave out.")
@click.option("--dates", type=click.Choice(ORDERS), help="The order of day, month and year.")
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="The day, if the sheet has none.")
@click.option("--deals", type=click.Choice(DEAL_FIGURES), help="What a row for a deal holds.")
@click.option("--figures", type=click.Choice(FIGURES), help="What 1, 2, 3 under the names are.")
@click.option("--only", metavar="TITLE", multiple=True, help="A game to bring, of the file's many.")
@click.option(
    "--map",
    "mapped",
    metavar="TITLE=GAME",
    multiple=True,
    help="Where a title counts: a game, or highest or lowest for the pad.",
)
@data_dir_option
def import_sheet(
    file: str,
    key: str | None,
    game: str | None,
    rules: tuple[str, ...],
    header: int | None,
    rows: str | None,
    transposed: bool,
    roles: tuple[str, ...],
    skip: tuple[str, ...],
    dates: str | None,
    date: datetime | None,
    deals: str | None,
    figures: str | None,
    only: tuple[str, ...],
    mapped: tuple[str, ...],
    data_dir: str | None,
) -> None:
    """Import old results from FILE: CSV, xlsx, or from BG Stats, BoardGameGeek or KeepScore."""
    source = read_file(read_at_most(file, MAX_IMPORT))
    games = GameOptions(GAMES[game] if game else None, rules, only, mapped)
    if games.lowest_wins:  # Then places give the right winners as totals too.
        figures = figures or "totals"
    said = Description(
        transposed=transposed or None,
        header=header,
        rows=RowIs(rows) if rows else None,
        dates=dates,
        day=date.date() if date else None,
        deals=deals,
        figures=figures,
        game=game or "",
    )
    table = TableOptions(said, roles, skip)
    if not key:
        history = table.order_for(source).history
        _print_results(games.wanted_results(history))
        _print_left_out(history.left_out)
        return
    require_folder(data_dir)
    with opened(data_dir):
        group = find_group(key)
        if group is None or group.deleted_at or group.edit_key != key:
            raise click.ClickException("No group has that edit key. `scorepad groups` lists them.")
        order = table.order_for(source, group.id, "" if file == "-" else Path(file).name)
        try:
            plan = run_import(group, games.directed(order, group.id))
        except RefusedError as refusal:
            if refusal.problems[0].code != "fits_the_pad":
                raise
            way_out = (
                "That is --game pad, with --rule title=NAME and --rule wins=highest or lowest."
            )
            raise click.ClickException(f"{say(refusal.problems[0].text)} {way_out}") from refusal
        _print_left_out(plan.left_out)
        _print_outcome(plan)


def _print_results(results: list[OldResult]) -> None:
    lines = (json.dumps(_as_json(result), ensure_ascii=False) for result in results)
    click.echo("[\n" + ",\n".join(lines) + "\n]")


def _as_json(result: OldResult) -> dict[str, Any]:
    always = {"played_on": str(result.played_on), "sides": result.sides, "totals": result.totals}
    if_known = {
        "title": result.title or None,
        "winners": result.winners,
        "deals": result.deals or None,
    }
    return always | {key: value for key, value in if_known.items() if value is not None}


def _print_left_out(left_out: LeftOut) -> None:
    for each in omissions(left_out):
        click.echo(f"{say(each.what)} {say(each.why)} In all: {each.amount}.", err=True)


def _print_outcome(plan: Plan) -> None:
    click.echo(f"Matches added: {len(plan.new)}. Already there: {plan.already_there}.")
    if plan.discarded:
        click.echo(f"Discarded since: {plan.discarded}. You can bring them back from the history.")
    if plan.basis.new_names:
        click.echo(f"New players: {', '.join(plan.basis.new_names)}")
    for tally in plan.by_game():
        way = "lowest" if tally.blank.scoring.lowest_wins else "highest"
        click.echo(f"{game_name(tally.blank)}: {tally.matches}. The {way} total wins.", err=True)
    click.echo(who_won(plan), err=True)
    for warning in (*under_other_games(plan), *map(seems_the_same, plan.alike_imports)):
        click.echo(say(warning), err=True)
    if any(plan.alike_imports):
        click.echo("Undo under “Backup and spreadsheets”, and then run this again.", err=True)
