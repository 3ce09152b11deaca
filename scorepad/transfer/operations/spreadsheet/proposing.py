"""Guesses what the user has not said about a sheet, from its headings and its cells."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.i18n.words import in_every_language
from scorepad.transfer.operations.game_names import game_named
from scorepad.transfer.operations.old_results import Side
from scorepad.transfer.operations.spreadsheet.csv_out import DEALS_HEADER, RESULTS_HEADER
from scorepad.transfer.operations.spreadsheet.dates import EPOCH, readings
from scorepad.transfer.operations.spreadsheet.description import Description, Role, RowIs, Use
from scorepad.transfer.operations.spreadsheet.headings import Kind, name_in, owner_in
from scorepad.transfer.operations.spreadsheet.numbers import serial_number
from scorepad.transfer.operations.spreadsheet.phrases import (
    as_typed,
    flag_in,
    is_pairing,
    names_in,
    parts_of,
)
from scorepad.transfer.operations.spreadsheet.table import Column, Holds, Table

Roles = dict[Column, Role | None]  # None where the user must be asked.

_TEXT = (Holds.WORDS, Holds.MARKS, Holds.NAMED_SCORES)
_FIGURES = (Holds.NUMBERS, Holds.FRACTIONS, Holds.SCORE_LISTS, Holds.MEASURES, Holds.DATES)
_UNCLEAR = dict.fromkeys((Holds.FRACTIONS, Holds.SCORE_LISTS))
_NAMES = dict.fromkeys(_TEXT, Role.NAMES)
_SCORES = {**dict.fromkeys(_FIGURES, Role.SCORES), Holds.NAMED_SCORES: Role.NAMES}
_PLAYER = {**_UNCLEAR, Holds.NUMBERS: Role.PLAYER}
# A column's role, by what its heading says and what it holds. Any other column is left out.
_ROLES: dict[Kind | None, dict[Holds, Role | None]] = {
    None: {**_PLAYER, Holds.MARKS: Role.PLAYER, Holds.NAMED_SCORES: Role.NAMES},
    Kind.DAG: {**_PLAYER, Holds.MARKS: Role.PLAYER},
    Kind.MATCH: {**_NAMES, Holds.NUMBERS: Role.MATCH, Holds.WORDS: Role.MATCH},
    Kind.TABLE: {Holds.NUMBERS: Role.MATCH, Holds.WORDS: Role.MATCH},
    Kind.DEAL: {Holds.NUMBERS: Role.DEAL},
    Kind.ROUND: {Holds.NUMBERS: Role.DEAL, Holds.WORDS: Role.MATCH},
    Kind.GAME: {Holds.NUMBERS: Role.MATCH, Holds.WORDS: Role.GAME},
    Kind.PLAYERS: {**_NAMES},
    Kind.PERSON: {**_NAMES, **_PLAYER},
    Kind.TEAM: {**_NAMES, **_PLAYER},
    Kind.WINNER: {**dict.fromkeys(_TEXT, Role.WINNER), Holds.NUMBERS: None},
    Kind.LOSER: {**dict.fromkeys(_TEXT, Role.LOSER)},
    Kind.PLACE: {Holds.NUMBERS: Role.PLACE},
    Kind.SCORE: {**_SCORES, Holds.WORDS: None},
    Kind.RESULT: {**_SCORES, Holds.MARKS: Role.WINNER, Holds.WORDS: Role.WINNER},
}
_LOWEST_GAME_NAME = 21  # A number this high may be a game's name, such as 31 or 500.

KEEPSCORE = "KeepScore"

_GUEST = Text("Player %(number)s", number=1)
_TEAM_OF_GUESTS = Text("Team %(number)s", number=1)
_OWN = {
    RESULTS_HEADER: "date match game names scores place",
    DEALS_HEADER: "date match game deal names scores ignored ignored",
}
_wordings = cache(in_every_language)


def propose(table: Table, said: Description, *, one_game: bool = False) -> Description:
    """Complete what is `said` with guesses. With `one_game`, a column of titles is ignored."""
    chosen = {c: said.columns[c.index].role for c in table.columns if c.index in said.columns}
    known = keepscore_roles(table) or own_roles(table)
    roles: Roles = dict(zip(table.columns, known or map(role_of, table.columns), strict=True))
    titles = _having(roles, Role.GAME)
    has_no_more = Role.GAME in chosen.values() or (one_game and not keepscore_roles(table))
    roles |= dict.fromkeys(titles if has_no_more else titles[1:], Role.IGNORED)
    if Role.DATE not in chosen.values():
        roles |= dict.fromkeys(
            _date_columns([c for c in table.columns if c not in chosen]), Role.DATE
        )
    roles |= chosen
    if not known:
        has_names = _having(roles, Role.NAMES, Role.LOSER) and Role.PLAYER not in chosen.values()
        roles |= (
            _with_names_in_cells(roles, chosen) if has_names else _with_players_as_columns(roles)
        ) | chosen
    rows = said.rows or _what_a_row_is(roles, chosen)
    if not known:
        roles |= _numbering_roles(roles, rows) | chosen
    sides = _sides_of_scores(roles)
    uses = {c.index: Use(role, sides.get(c, "")) for c, role in roles.items() if role}
    header = table.header.number if table.header else 0
    columns = uses | {column.index: said.columns[column.index] for column in chosen}
    return replace(said, transposed=table.transposed, header=header, rows=rows, columns=columns)


def role_of(column: Column) -> Role | None:
    """Guess a column's role without regard to the other columns. None if it is unclear."""
    kind, holds = column.kind, column.holds
    if kind is Kind.WINNER and column.share(flag_in) == 1:
        return Role.WINNER
    if holds is Holds.WORDS and kind is None and column.mostly(game_named):
        return Role.GAME
    if holds is Holds.WORDS and kind is Kind.MATCH and column.mostly(is_pairing):
        return Role.NAMES
    numbers = [serial_number(cell) for cell in column.values]
    if kind is Kind.GAME and holds is Holds.NUMBERS:
        is_a_title = all(n is None or n >= _LOWEST_GAME_NAME for n in numbers)
        if is_a_title and not any(b == a + 1 for a, b in pairwise(filter(None, numbers))):
            return Role.GAME
    if kind in (Kind.DEAL, Kind.ROUND, Kind.PLACE, Kind.GAME) and 1 in numbers and all(numbers):
        holds = Holds.NUMBERS  # Such as "1st" or "Deal 1".
    if not column.heading and numbers[1:] and numbers == [*range(len(numbers))]:
        return Role.IGNORED  # The index that a script writes.
    return _ROLES.get(kind, {}).get(holds, Role.IGNORED)


def _having(roles: Roles, *wanted: Role) -> list[Column]:
    return [column for column, role in roles.items() if role in wanted]


def _date_columns(columns: list[Column]) -> list[Column]:
    def has_days(column: Column) -> bool:
        return column.mostly(lambda cell: readings(cell, EPOCH))

    headed = [c for c in columns if c.kind is Kind.DATE]
    whole = [c for c in headed if has_days(c)]
    whole += [c for c in columns if c.mostly(readings) and c.kind not in (Kind.SCORE, Kind.RESULT)]
    kinds = ((Kind.YEAR,), (Kind.MONTH,), (Kind.DATE, Kind.DAG))
    parts = [c for wanted in kinds for c in columns if c.kind in wanted]
    if not whole and len(parts) == len({c.kind for c in parts}) == len(kinds):
        return parts
    # Dates that have lost their format are far larger than the totals beside them.
    unnamed = [c for c in columns[:1] if not c.heading or c.kind in (Kind.NOBODY, Kind.DAG)]
    whole += [c for c in unnamed if has_days(c) and not has_days(columns[-1])]
    return [*whole, *(c for c in headed if c.holds is not Holds.NUMBERS)][:1]


def _with_players_as_columns(roles: Roles) -> Roles:
    """Return the roles to change in a table where each player has a column."""
    changes: Roles = dict.fromkeys(_having(roles, Role.NAMES, Role.LOSER, Role.PLACE), Role.IGNORED)
    players = [c for c in _having(roles, Role.PLAYER) if c.holds is not Holds.MARKS]
    if players:
        changes |= {c: Role.IGNORED for c in _having(roles, Role.PLAYER) if c not in players}
    names = {fold_name(column.heading) for column in players}
    for column in _having(roles, Role.SCORES):
        name = fold_name(name_in(column.heading))
        if len(players) < 2:
            changes[column] = Role.PLAYER if name else None
        else:
            changes[column] = Role.IGNORED if not name or name in names else None
    return changes


def _with_names_in_cells(roles: Roles, chosen: dict[Column, Role]) -> Roles:
    """Return the roles to change in a table where the names are in the cells.

    A column of figures is then not a player's, whatever its heading.
    """
    figures, scores = _having(roles, Role.PLAYER), _having(roles, Role.SCORES)
    names = _having(roles, Role.NAMES)
    has_scores = scores or any(column.holds is Holds.NAMED_SCORES for column in names)
    if has_scores or _having(roles, Role.WINNER, Role.LOSER, Role.PLACE):
        role: Role | None = Role.IGNORED
    else:
        role = Role.SCORES if len(figures) == len(names) and chosen.keys() >= set(names) else None
    changes: Roles = dict.fromkeys(figures, role)
    if len(names) == 1 < len(scores) and not _has_lists(names[0]):  # Parts, or a running total.
        is_settled = any(column in chosen for column in scores)
        has_two_sides = any(c.holds is Holds.WORDS for c in _having(roles, Role.WINNER))
        if not has_two_sides:
            changes |= dict.fromkeys(scores, Role.IGNORED if is_settled else None)
    return changes


def _has_lists(names: Column) -> bool:
    return names.mostly(lambda cell: parts_of(cell)[1:] or is_pairing(cell))


def _what_a_row_is(roles: Roles, chosen: dict[Column, Role]) -> RowIs | None:
    names, scores = _having(roles, Role.NAMES), _having(roles, Role.SCORES)
    if len(names) == 1 and names[0].kind is not Kind.LOSER and not _having(roles, Role.LOSER):
        everyone = {name for cell in names[0].values for name in names_in(cell)}
        flags = [c for c in _having(roles, Role.WINNER) if not c.values.keys() <= everyone]
        has_one_score = len(scores) == 1 and scores[0].holds in (Holds.NUMBERS, Holds.FRACTIONS)
        has_an_outcome = _having(roles, Role.PLACE) or any(c.mostly(flag_in) for c in flags)
        if has_one_score or (has_an_outcome and not _has_lists(names[0])):
            return RowIs.PLAYER
    deals = _having(roles, Role.DEAL)
    matches = [column for column in _having(roles, Role.MATCH) if column.kind is not Kind.TABLE]
    if (deals and matches) or {Role.MATCH, Role.DEAL} & {*chosen.values()}:
        return RowIs.DEAL
    if deals and any(a != b for a, b in _within_days(roles, deals[0])):
        return RowIs.DEAL if deals[0].kind is Kind.DEAL else None
    # Equal numbers could mark the deals of a match, or the matches of an evening.
    repeats = (a == b or not b for column in matches for a, b in _within_days(roles, column))
    is_constant = all(len(column.values) == 1 and "1" not in column.values for column in matches)
    return None if any(repeats) and not is_constant else RowIs.MATCH


def _within_days(roles: Roles, column: Column) -> list[tuple[str, str]]:
    """Pair each cell with the one above it, where both are from the same day."""
    dates = _having(roles, Role.DATE)
    days = dates[-1].carried_down() if dates else [""] * len(column.cells)
    pairs = zip(pairwise(days), pairwise(column.cells), strict=True)
    return [cells for (one, other), cells in pairs if one[:10] == other[:10]]


def _numbering_roles(roles: Roles, rows: RowIs | None) -> Roles:
    """Return the roles to change for number and outcome columns, given what a row is."""
    matches, deals = _having(roles, Role.MATCH), _having(roles, Role.DEAL)
    if rows is RowIs.MATCH:
        repeating = [column for column in matches if len(column.values) < len(column.cells)]
        return dict.fromkeys(deals + repeating, Role.IGNORED)
    if rows is RowIs.DEAL:  # A winner or a place would be the deal's, and not the match's.
        outcomes = _having(roles, Role.WINNER, Role.PLACE)
        return dict.fromkeys(() if _having(roles, Role.LOSER) else outcomes, Role.IGNORED)
    if rows is None:
        return {}
    # A number that no two rows share tells rows apart, not matches.
    changes: Roles = {c: Role.IGNORED for c in matches if len(c.values) == len(c.cells)}
    if all(column.kind is Kind.TABLE or column in changes for column in matches):
        changes |= {column: None for column in deals if column.kind is Kind.ROUND}
    return changes


def _sides_of_scores(roles: Roles) -> dict[Column, str]:
    """Return each score column's side, if the headings say whose it is.

    If the result is empty, the scores are in the same order as the names.
    """
    owners = {column: owner_in(column.heading) for column in _having(roles, Role.SCORES)}
    if sorted(owners.values()) == ["loser", "winner"] and _having(roles, Role.WINNER):
        return owners
    names = [owner_in(column.heading) for column in _having(roles, Role.NAMES)]
    in_order = [*owners.values()]
    if names != in_order and sorted({*names}) == sorted(in_order) == sorted(names):
        return {column: str(names.index(owner) + 1) for column, owner in owners.items()}
    return {}


def keepscore_roles(table: Table) -> list[Role]:
    """Return the columns' roles in a file from KeepScore, or an empty list for any other.

    KeepScore translates its headings, so the file is recognised by its first eight columns' cells.
    """
    if table.header is None or len(table.columns) <= 8:
        return []
    start, last_change, duration, players, rounds, _, top, bottom, *names = table.columns
    if not (
        all(each.mostly(lambda cell: readings(cell, EPOCH)) for each in (start, last_change))
        and duration.holds in (Holds.MEASURES, Holds.FRACTIONS)
        and players.holds is rounds.holds is Holds.NUMBERS
        and Holds.NUMBERS not in (top.holds, bottom.holds)
    ):
        return []
    # Its top and bottom scorers say nothing of who won, since the app doesn't know which way wins.
    fixed = [Role.DATE, *[Role.IGNORED] * 4, Role.GAME, Role.IGNORED, Role.IGNORED]
    return fixed + [Role.PLAYER if each.holds is Holds.NUMBERS else Role.IGNORED for each in names]


def own_roles(table: Table) -> list[Role]:
    """Return the roles in a CSV file that Scorepad wrote, or an empty list for any other."""
    headings = tuple(column.heading for column in table.columns)
    for header, roles in _OWN.items():
        if headings in zip(*map(_wordings, header), strict=True):
            return [Role(role) for role in roles.split()]
    return []


def own_side_in(cell: str) -> Side:
    """Read a side in Scorepad's own CSV: only " & " splits a team, and guests are numbered."""
    if re.sub(r"\d+$", "1", cell) in _wordings(_TEAM_OF_GUESTS):
        return (None, None)
    return tuple(
        None if re.sub(r"\d+$", "1", name) in _wordings(_GUEST) else read_name(name)
        for name in as_typed(cell).split(" & ")
    )
