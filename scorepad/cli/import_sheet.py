"""`scorepad import-sheet`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import click
from click import ClickException

from scorepad.cli.options import (
    data_dir_option,
    file_argument,
    opened,
    read_at_most,
    require_folder,
)
from scorepad.core.limits import MAX_IMPORT
from scorepad.core.problems import RefusedError
from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import GAMES
from scorepad.groups.operations import find_group
from scorepad.i18n.words import game_name, say
from scorepad.transfer.display import seems_the_same, under_other_games, who_won
from scorepad.transfer.operations.game_names import game_named, pad
from scorepad.transfer.operations.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    destination_for,
    is_won_low,
    lacks_who_wins,
    titles_in,
)
from scorepad.transfer.operations.importing.files import read_file
from scorepad.transfer.operations.importing.memory import recall, to_remember, together
from scorepad.transfer.operations.importing.plan import Order, Plan, run_import
from scorepad.transfer.operations.old_results import History, LeftOut, OldResult, omissions
from scorepad.transfer.operations.spreadsheet.cells import Cells
from scorepad.transfer.operations.spreadsheet.checking import read_checked
from scorepad.transfer.operations.spreadsheet.dates import ORDERS
from scorepad.transfer.operations.spreadsheet.description import (
    DEAL_FIGURES,
    FIGURES,
    LOST_ROWS,
    ODD_WINNERS,
    Description,
    QuestionError,
    Role,
    RowIs,
    Use,
    read_use,
)
from scorepad.transfer.operations.spreadsheet.proposing import propose
from scorepad.transfer.operations.spreadsheet.table import Column, Table, find_table

_ROLE = (
    f"--role HEADING=ROLE, with one of: {', '.join(Role)}. Give a side as in names:1 and scores:1"
)
_ROWS = "--rows matches, --rows players or --rows deals"
# The options that answer each QuestionError, by its `code` or else by its `about`.
_ANSWERS = {
    "transposed": "--transposed, or --header ROW if it is not",
    "rows": f"{_ROWS}, and --header ROW if the headings are in another row",
    "no_dates": f"{_ROWS}, and --date YYYY-MM-DD",
    "columns": _ROLE,
    ODD_WINNERS: "--skip HEADING for that column, or keep it with --role HEADING=winner or place",
    "day": "--date YYYY-MM-DD",
    "deals": "--deals points or --deals totals",
    "figures": "--figures places or --figures totals",
}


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
    # If the lowest total wins, places give the right winners even when they are read as totals.
    if games.lowest_wins:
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
            plan = run_import(group, games.with_destinations(order, group.id))
        except RefusedError as refusal:
            if refusal.problems[0].code != "fits_the_pad":
                raise
            way_out = (
                "That is --game pad, with --rule title=NAME and --rule wins=highest or lowest."
            )
            raise click.ClickException(f"{say(refusal.problems[0].text)} {way_out}") from refusal
        _print_left_out(plan.left_out)
        _print_outcome(plan)


@dataclass(frozen=True)
class TableOptions:
    """The options that say how to read a sheet."""

    said: Description  # Without the columns' roles, which need the table's headings.
    roles: Sequence[str]
    skip: Sequence[str]

    def order_for(
        self, source: Cells | History, group_id: int | None = None, file_name: str = ""
    ) -> Order:
        said, one_game = self.said, bool(self.said.game)
        if isinstance(source, History):
            if self.roles or self.skip or said.rows or said.transposed or said.header is not None:
                raise ClickException(
                    f"A file from {source.app} has no rows or columns to describe."
                )
            return Order(source, file_name=file_name)
        if group_id:
            table, earlier = recall(group_id, source, said)
        else:
            table, earlier = find_table(source, said), Description()
        if one_game:
            kept = {at: use for at, use in earlier.columns.items() if use.role is not Role.GAME}
            earlier = replace(earlier, columns=kept)
        said = together(earlier, self._with_columns(table))
        proposal = propose(table, said, one_game=one_game)
        try:
            history = read_checked(table, said, proposal)
        except QuestionError as question:
            raise _error_with_advice(question) from question
        memory = to_remember(table, said, proposal)
        return Order(history, file_name=file_name, headings=table.headings, memory=memory)

    def _with_columns(self, table: Table) -> Description:
        """Add the roles from --role and --skip to the description.

        Giving --rows, or a winner, loser or place role, also answers the importer's doubt about it.
        """
        columns = {column.index: use for column, use in self._chosen(table)}
        accepted = {LOST_ROWS} if self.said.rows else set()
        if {Role.WINNER, Role.LOSER, Role.PLACE} & {use.role for use in columns.values()}:
            accepted.add(ODD_WINNERS)
        return replace(self.said, columns=columns, accepted=frozenset(accepted))

    def _chosen(self, table: Table) -> Iterator[tuple[Column, Use]]:
        for heading in self.skip:
            yield from (
                (each, Use(Role.IGNORED)) for each in _columns_named(table, heading, "--skip")
            )
        for heading, equals, role in (option.rpartition("=") for option in self.roles):
            if not (equals and (use := read_use(role.lower()))):
                raise ClickException(f"Write {_ROLE}.")
            yield from ((each, use) for each in _columns_named(table, heading, "--role"))


def _columns_named(table: Table, heading: str, option: str) -> list[Column]:
    """Find the columns with this heading, or else the one with this letter."""
    headed = [each for each in table.columns if fold_name(each.heading) == fold_name(heading)]
    if found := headed or [each for each in table.columns if each.letter == heading]:
        return found
    raise ClickException(f"No column is headed “{heading}”. Check {option}, and --header.")


def _error_with_advice(question: QuestionError) -> ClickException:
    use = " or ".join(f"--dates {order} ({day})" for order, day in question.days.items())
    use = use or _ANSWERS.get(question.code) or _ANSWERS[question.about]
    asked = "\n".join(say(problem.text) for problem in question.problems)
    return ClickException(f"{asked} Use {use}.")


@dataclass(frozen=True)
class GameOptions:
    """The options that say which results to import, and which game they count in."""

    game: Game | None
    rules: Sequence[str]
    only: Sequence[str]
    mapped: Sequence[str]

    @property
    def lowest_wins(self) -> bool:
        return bool(self.game and ("wins=lowest" in self.rules or is_won_low(self.game)))

    def wanted_results(self, history: History) -> list[OldResult]:
        keys = {title.key for title in self._wanted(titles_in(history))}
        return [result for result in history.results if fold_name(result.title) in keys]

    def with_destinations(self, order: Order, group_id: int) -> Order:
        """Return the order with a game chosen for each title that is to be imported."""
        titles, suggestions = titles_in(order.history), Suggestions(group_id)
        given = Destination(self.game, _rule_changes(self.game, self.rules)) if self.game else None
        has_titles = any(title.name for title in titles)
        if not (given or self.rules or has_titles) and order.memory.game:
            given = Destination(GAMES[order.memory.game], order.memory.rules)
        if not given and (self.rules or not has_titles):
            raise ClickException("Say with --game which game the results count in.")
        wanted, mapped = self._wanted(titles), dict(self._mapped(titles))
        destinations = {}
        for title in wanted:
            if given and order.history.app and _is_one_game(given):
                is_meant = (
                    len(wanted) == 1 or self.only or _names_the_game(title, given) or not title.name
                )
                found = suggestions.completed(given, title) if is_meant else None
            else:
                found = _by_its_title(title, given, suggestions)
            if found := mapped.get(title.key, found):
                destinations[title.key] = found
        self._require_who_wins(titles, destinations)
        if titles and not destinations:
            raise ClickException("None of the file’s games is that one. Choose with --only TITLE.")
        untitled, memory = destinations.get(""), order.memory.model_copy()
        memory.game, rules = (untitled.game.key, untitled.rules) if untitled else ("", {})
        memory.rules = {key: rules[key] for key in ("title", "wins") if key in rules}
        return replace(order, destinations=destinations, memory=memory)

    def _require_who_wins(self, titles: list[Title], destinations: dict[str, Destination]) -> None:
        """Refuse a title if it is unknown whether its highest or its lowest total wins.

        With --game pad, the pad's own rule decides.
        """
        for title in titles if self.game is not pad() else ():
            found = destinations.get(title.key)
            if title.name and found and lacks_who_wins(found, title):
                raise ClickException(
                    f"Say who wins “{title.name}”. "
                    f"Use --map '{title.name}=highest' or --map '{title.name}=lowest'."
                )

    def _wanted(self, titles: list[Title]) -> list[Title]:
        return [_title_named(titles, name, "--only") for name in self.only] or titles

    def _mapped(self, titles: list[Title]) -> Iterator[tuple[str, Destination]]:
        for name, _, choice in (option.rpartition("=") for option in self.mapped):
            title = _title_named(titles, name, "--map")
            if not (destination := destination_for(title, choice)):
                choices = ", ".join(key for key, game in GAMES.items() if game is not pad())
                raise ClickException(f"Write --map TITLE=GAME, with highest, lowest or: {choices}.")
            yield title.key, destination


def _title_named(titles: list[Title], name: str, option: str) -> Title:
    if found := next((title for title in titles if title.key == fold_name(name)), None):
        return found
    raise ClickException(f"The file has no game called “{name}”. Check {option}.")


def _is_one_game(given: Destination) -> bool:
    """Whether --game names one game. The pad with no title can hold any number of them."""
    return given.game is not pad() or bool(title_in(given.rules))


def _by_its_title(
    title: Title, given: Destination | None, suggestions: Suggestions
) -> Destination | None:
    """Choose the game for one title, where --game doesn't simply apply to all.

    --game then applies to the rows that have no title or that name it. The pad with no title keeps
    every title on the pad.
    """
    if given is None:
        return suggestions.for_title(title) if title.name else None
    if not title.name or _names_the_game(title, given):
        return suggestions.completed(given, title)
    if _is_one_game(given):
        return suggestions.for_title(title)
    return Destination(pad(), {**suggestions.on_the_pad(title).rules, **given.rules})


def _names_the_game(title: Title, given: Destination) -> bool:
    if given.game is pad():
        return title.key == fold_name(title_in(given.rules))
    return game_named(title.name) is given.game


def _rule_changes(game: Game, rules: Sequence[str]) -> Rules:
    changes: dict[str, object] = {}
    for key, equals, value in (rule.partition("=") for rule in rules):
        if not equals:
            raise ClickException(f"Give the rule a value: --rule {key}=VALUE.")
        match game.rule_by_key.get(key):
            case Number():
                changes[key] = read_whole_number(value, None) if value else None
            case Switch():
                changes[key] = {"true": True, "false": False}.get(value.lower(), value)
            case _:
                changes[key] = value
    return changes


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
