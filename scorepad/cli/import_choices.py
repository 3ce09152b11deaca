"""What the options of `scorepad import-sheet` say about a table, and about its games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date

from click import ClickException

from scorepad.core.names import fold_name
from scorepad.core.typed_numbers import read_whole_number
from scorepad.engine.game import Game
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.transfer.game_names import game_named, pad
from scorepad.transfer.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    destination_for,
    is_won_low,
    titles_in,
)
from scorepad.transfer.importing.memory import remembered_roles, roles_to_remember
from scorepad.transfer.importing.plan import Order
from scorepad.transfer.old_results import History, OldResult
from scorepad.transfer.spreadsheet.cells import Cells
from scorepad.transfer.spreadsheet.columns import Column, Role
from scorepad.transfer.spreadsheet.days import DateOrderError, NoDatesError
from scorepad.transfer.spreadsheet.guessing import guess_roles
from scorepad.transfer.spreadsheet.joining import RunningTotalsError
from scorepad.transfer.spreadsheet.lines import RolesError
from scorepad.transfer.spreadsheet.places import PlacesError
from scorepad.transfer.spreadsheet.reading import Answers, read_table
from scorepad.transfer.spreadsheet.table import Table, find_table

_ROLES = ", ".join(Role)


@dataclass(frozen=True)
class TableOptions:
    roles: Sequence[str]
    skip: Sequence[str]
    dates: str | None
    day: date | None
    deals: str | None
    figures: str | None
    one_game: bool

    def order_for(
        self, source: Cells | History, group_id: int | None = None, file_name: str = ""
    ) -> Order:
        if isinstance(source, History):
            if self.roles or self.skip:
                raise ClickException(f"A file from {source.app} has no columns to give roles to.")
            return Order(source, file_name=file_name)
        table = find_table(*source)
        chosen = self._remembered(table, group_id) | dict(self._chosen(table))
        roles = guess_roles(table, chosen, one_game=self.one_game)
        answers = Answers(self.dates, self.day, deals=self.deals, figures=self.figures)
        with _naming_the_option():
            history = read_table(table, roles, answers)
        to_remember = roles_to_remember(table, chosen, roles)
        return Order(history, file_name=file_name, headings=table.headings, roles=to_remember)

    def _remembered(self, table: Table, group_id: int | None) -> dict[Column, Role]:
        roles = remembered_roles(group_id, table) if group_id else {}
        unasked = Role.GAME if self.one_game else None
        return {column: role for column, role in roles.items() if role is not unasked}

    def _chosen(self, table: Table) -> Iterator[tuple[Column, Role]]:
        for heading in self.skip:
            yield from ((column, Role.IGNORED) for column in _headed(table, heading, "--skip"))
        for heading, equals, role in (option.rpartition("=") for option in self.roles):
            if not equals or role.lower() not in list(Role):
                raise ClickException(f"Write --role HEADING=ROLE, with one of: {_ROLES}.")
            yield from (
                (column, Role(role.lower())) for column in _headed(table, heading, "--role")
            )


def _headed(table: Table, heading: str, option: str) -> list[Column]:
    """A column's letter will do for its heading."""
    headed = [each for each in table.columns if fold_name(each.heading) == fold_name(heading)]
    if found := headed or [each for each in table.columns if each.letter == heading]:
        return found
    raise ClickException(f"No column is headed “{heading}”. Check {option}.")


@contextmanager
def _naming_the_option() -> Iterator[None]:
    try:
        yield
    except (DateOrderError, NoDatesError, RunningTotalsError, PlacesError, RolesError) as question:
        match question:
            case DateOrderError():
                options = question.options.items()
                use = " or ".join(f"--dates {order} ({day})" for order, day in options)
            case NoDatesError():
                use = "--date YYYY-MM-DD"
            case RunningTotalsError():
                use = "--deals points or --deals totals"
            case PlacesError():
                use = "--figures places or --figures totals"
            case _:
                use = f"--role HEADING=ROLE, with one of: {_ROLES}"
        asked = "\n".join(say(problem.text) for problem in question.problems)
        raise ClickException(f"{asked} Use {use}.") from question


@dataclass(frozen=True)
class GameOptions:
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

    def directed(self, order: Order, group_id: int) -> Order:
        titles, suggestions = titles_in(order.history), Suggestions(group_id)
        if not self.game and (self.rules or not any(title.name for title in titles)):
            raise ClickException("Say with --game which game the results count in.")
        given = Destination(self.game, _changes(self.game, self.rules)) if self.game else None
        wanted, mapped = self._wanted(titles), dict(self._mapped(titles))
        destinations = {}
        for title in wanted:
            if given and order.history.app and _is_one_game(given):
                is_meant = len(wanted) == 1 or self.only or _names(title, given) or not title.name
                found = suggestions.completed(given, title) if is_meant else None
            else:
                found = _by_its_title(title, given, suggestions)
            if found := mapped.get(title.key, found):
                destinations[title.key] = found
        if titles and not destinations:
            raise ClickException("None of the file’s games is that one. Choose with --only TITLE.")
        return replace(order, destinations=destinations)

    def _wanted(self, titles: list[Title]) -> list[Title]:
        return [_titled(titles, name, "--only") for name in self.only] or titles

    def _mapped(self, titles: list[Title]) -> Iterator[tuple[str, Destination]]:
        for name, _, choice in (option.rpartition("=") for option in self.mapped):
            title = _titled(titles, name, "--map")
            if not (destination := destination_for(title, choice)):
                choices = ", ".join(key for key, game in GAMES.items() if game is not pad())
                raise ClickException(f"Write --map TITLE=GAME, with highest, lowest or: {choices}.")
            yield title.key, destination


def _titled(titles: list[Title], name: str, option: str) -> Title:
    if found := next((title for title in titles if title.key == fold_name(name)), None):
        return found
    raise ClickException(f"The file has no game called “{name}”. Check {option}.")


def _is_one_game(given: Destination) -> bool:
    return given.game is not pad() or bool(title_in(given.rules))


def _by_its_title(
    title: Title, given: Destination | None, suggestions: Suggestions
) -> Destination | None:
    """Beside titles, --game is for the rows that have none, or keeps them all on the pad."""
    if given is None:
        return suggestions.for_title(title) if title.name else None
    if not title.name or _names(title, given):
        return suggestions.completed(given, title)
    if _is_one_game(given):
        return suggestions.for_title(title)
    return Destination(pad(), {**suggestions.on_the_pad(title).rules, **given.rules})


def _names(title: Title, given: Destination) -> bool:
    if given.game is pad():
        return title.key == fold_name(title_in(given.rules))
    return game_named(title.name) is given.game


def _changes(game: Game, rules: Sequence[str]) -> Rules:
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
