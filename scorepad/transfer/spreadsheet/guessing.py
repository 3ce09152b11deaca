"""Guessing each column's role, from its heading, its cells and the other columns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from scorepad.core.names import fold_name
from scorepad.transfer.apps.keepscore import keepscore_roles
from scorepad.transfer.spreadsheet.columns import Column, Role
from scorepad.transfer.spreadsheet.doubts import doubtful_players, is_a_ceiling
from scorepad.transfer.spreadsheet.headings import Kind, is_about, name_in, qualifier
from scorepad.transfer.spreadsheet.looks import Look, look_of, naming
from scorepad.transfer.spreadsheet.numbering import Guess, guess_numbering, looks_numbered
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.phrases import flag_in, is_a_win, parts_of
from scorepad.transfer.spreadsheet.table import Table

Guesses = dict[Column, Guess]


class _Layout(Enum):
    COLUMN_PER_PLAYER = auto()
    NAMES_IN_CELLS = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class _Evidence:
    """How the columns look. One whose role is chosen looks like that role."""

    table: Table
    looks: dict[Column, Look | Role]

    def __getitem__(self, wanted: Look | Role | tuple[Look | Role, ...]) -> list[Column]:
        among = wanted if isinstance(wanted, tuple) else (wanted,)
        return [column for column, look in self.looks.items() if look in among]


def guess_roles(table: Table, chosen: Mapping[Column, Role], *, one_game: bool = False) -> Guesses:
    """The `chosen` roles, and a guess for the rest.

    If the sheet is said to be of `one_game`, it has no game column, and more rows are matches.
    """
    if known := keepscore_roles(table):
        return {**known, **chosen}
    seen = _Evidence(
        table, {column: look_of(column, table) for column in table.columns} | {**chosen}
    )
    layout = _layout(seen)
    if layout is _Layout.COLUMN_PER_PLAYER:
        guesses = _column_per_player(seen, one_game)
    else:
        guesses = _names_in_cells(seen, is_clear=layout is _Layout.NAMES_IN_CELLS)
    for look, role in ((Look.DATES, Role.DATE), (Look.TITLES, Role.GAME)):
        if not seen[role] and not (one_game and role is Role.GAME):
            guesses |= dict.fromkeys(seen[look][:1], role)
    guesses |= chosen
    numbered = seen[Look.NUMBERING, Role.MATCH, Role.DEAL]
    per_player = is_row_per_player(guesses)
    guesses |= guess_numbering(table, numbered, row_per_player=per_player, cautious=one_game)
    guesses |= chosen
    if Role.DEAL in guesses.values():  # They would be about the deal, and not the match.
        guesses |= dict.fromkeys(seen[Look.WINNER, Look.FLAGS, Look.PLACES], Role.IGNORED)
    return {column: guesses.get(column, Role.IGNORED) for column in table.columns}


def is_row_per_player(roles: Mapping[Column, Guess]) -> bool:
    def having(role: Role) -> list[Column]:
        return [column for column in roles if roles[column] is role]

    if len(having(Role.NAMES)) != 1 or len(having(Role.SCORES)) > 1:
        return False
    if having(Role.NAMES)[0].kind is Kind.LOSER:
        return False
    if scores := having(Role.SCORES):
        return not (scores[0].mostly(lambda cell: not is_numeric(cell) or ", " in cell))
    return bool(having(Role.PLACE)) or any(each.mostly(flag_in) for each in having(Role.WINNER))


def _layout(seen: _Evidence) -> _Layout:
    if seen[Role.PLAYER]:
        return _Layout.COLUMN_PER_PLAYER
    if seen[Role.NAMES]:
        return _Layout.NAMES_IN_CELLS
    figures = seen[Look.FIGURES, Look.MARKS]
    headings = [column.heading for column in figures]
    names = [column for column in seen[Look.NAMES] if naming(column, headings) < 1 / 2]
    if _scores_say_whose(seen, names):
        return _Layout.COLUMN_PER_PLAYER
    if not names:
        return _layout_without_names(seen, figures)
    if seen[Look.SCORES, Role.SCORES] or len(figures) < 2 or _alternate(names, figures):
        return _Layout.NAMES_IN_CELLS
    if len(names) != len(figures) and all(column.kind is Kind.TEAM for column in names):
        return _Layout.COLUMN_PER_PLAYER
    has_a_result = seen[Look.TOTALS, Look.WINNER, Look.FLAGS, Look.PLACES]
    return _Layout.NAMES_IN_CELLS if has_a_result else _Layout.UNCLEAR


def _scores_say_whose(seen: _Evidence, names: list[Column]) -> bool:
    """As "My score" and "Their score" do, before remarks or beside one steady opponent."""
    scores = seen[Look.SCORES]
    owners = {fold_name(name_in(column.heading)) for column in scores}
    words = _full(seen[Look.WORDS])
    if len(owners) < 2 or owners & {"", *(fold_name(each.heading) for each in (*names, *words))}:
        return False
    if names:
        return len(names) == len(names[0].values) == 1 and names[0].kind is Kind.TEAM
    return all(column.index > scores[-1].index for column in words)


def _layout_without_names(seen: _Evidence, figures: list[Column]) -> _Layout:
    words = _full(seen[Look.WORDS])
    scores = seen[Look.SCORES, Look.TOTALS, Role.SCORES]
    if len(figures) < 2 and (seen[Look.NAMED_SCORES] or (scores and len(words) == len(scores))):
        return _Layout.NAMES_IN_CELLS
    if not (words and figures):
        return _Layout.COLUMN_PER_PLAYER
    shares_names = any(a.values.keys() & b.values.keys() for a, b in combinations(words, 2))
    if seen.table.header is None:
        if len(words) == len(figures) and (shares_names or _alternate(words, figures)):
            return _Layout.NAMES_IN_CELLS
        could_be_names = words[0].index < figures[-1].index and len(words[0].values) > 1
        return _Layout.UNCLEAR if could_be_names else _Layout.COLUMN_PER_PLAYER
    could_be_names = shares_names or (len(words) == 1 and len(words[0].values) > 1)
    skipped = [each for each in seen[Role.IGNORED] if look_of(each, seen.table) is Look.FIGURES]
    is_unclear = could_be_names and len(words) == len(figures) and not skipped
    return _Layout.UNCLEAR if is_unclear else _Layout.COLUMN_PER_PLAYER


def _column_per_player(seen: _Evidence, one_game: bool) -> Guesses:
    named = [column for column in seen[Look.FIGURES, Role.PLAYER] if column.kind is None]
    guesses: Guesses = dict.fromkeys(seen[Look.MARKS] if len(named) < 2 else (), Role.PLAYER)
    for column in seen[Look.FIGURES, Look.SCORES]:
        is_further = " " in column.heading and any(
            other is not column and is_about(column.heading, other.heading) for other in named
        )
        if not is_further:
            guesses[column] = _player(column, seen, others=len(named))
    players = [column for column in guesses if guesses[column] is Role.PLAYER] + seen[Role.PLAYER]
    if not players:  # An x under the winner.
        ticked = [column for column in seen[Look.WORDS] if column.share(is_a_win) == 1]
        guesses |= dict.fromkeys(ticked if ticked[1:] else (), Role.PLAYER)
    if len(players) == 1:  # Its opponent would be left out for a slip.
        guesses |= dict.fromkeys(seen[Look.DECIMALS], Role.PLAYER)
    guesses |= dict.fromkeys(doubtful_players(players, seen.table), None)
    headings = [name_in(column.heading) or column.heading for column in players]
    # A slip in one cell is then pointed out. In a sheet of one game, the totals tell well enough.
    least = 1 if one_game else 1 / 2
    winners = [column for column in seen[Look.WINNER] if naming(column, headings) >= least]
    results = [column for column in seen[Look.NOTHING] if column.kind is Kind.RESULT]
    winners += [c for c in results if naming(c, headings) == 1 and not c.mostly(flag_in)]
    return guesses | dict.fromkeys(winners[:1], Role.WINNER)


def _player(column: Column, seen: _Evidence, others: int) -> Guess:
    if column.kind is Kind.SCORE and qualifier(column.heading) in ("max", "min"):
        return Role.IGNORED if others > 1 else _player_or_limit(column, seen)
    if column.kind is Kind.SCORE and name_in(column.heading):
        return Role.PLAYER if others < 2 else None
    if seen.looks[column] is Look.SCORES:
        return Role.IGNORED if others > 1 else None
    lacks_a_name = seen.table.header and (not column.heading or is_numeric(column.heading))
    return None if lacks_a_name or looks_numbered(column) else Role.PLAYER


def _player_or_limit(column: Column, seen: _Evidence) -> Guess:
    """Max is a name too, and "Min poäng" is also "My score"."""
    rest = [each for each in seen[Look.FIGURES, Look.SCORES, Role.PLAYER] if each is not column]
    is_max = qualifier(column.heading) == "max"
    could_be_a_limit = is_a_ceiling(column, rest) if is_max else len(rest) != 1
    return Role.PLAYER if name_in(column.heading) and not could_be_a_limit else None


def _names_in_cells(seen: _Evidence, *, is_clear: bool) -> Guesses:
    figures = seen[Look.FIGURES]
    names = seen[Role.NAMES, Look.NAMES] or seen[Look.NAMED_SCORES][:1] or _full(seen[Look.WORDS])
    guesses: Guesses = dict.fromkeys(names, Role.NAMES)
    if not is_clear:
        return dict.fromkeys([*names, *figures], None) | dict.fromkeys(seen[Look.NAMES], Role.NAMES)
    outcome = seen[Role.WINNER] or seen[Look.WINNER][:1]
    if len(names) == 1:
        outcome = outcome or seen[Look.FLAGS, Look.MARKS][:1]
    places = seen[Look.PLACES] if len(seen[Look.PLACES]) == len(names) else []
    scores = seen[Role.SCORES, Look.SCORES] or seen[Look.TOTALS] or seen[Look.SCORE_LISTS][:1]
    has_lists = any(column.mostly(lambda cell: parts_of(cell)[1:]) for column in names)
    if not scores and not has_lists:
        if _alternate(names, figures) or seen.table.header is None:
            scores = figures
        elif not (outcome or places):
            guesses |= dict.fromkeys(figures, None)
    guesses |= dict.fromkeys(scores, Role.SCORES) | dict.fromkeys(places, Role.PLACE)
    if len(names) == 1 and len(scores) > 1 and not outcome and not has_lists:
        guesses |= dict.fromkeys(scores, None)
    elif len(names) == 1 and seen[Look.SCORES] and not _has_deals(seen):
        guesses |= dict.fromkeys(seen[Look.TOTALS], None)
    return guesses | dict.fromkeys(outcome, Role.WINNER)


def _has_deals(seen: _Evidence) -> bool:
    kinds = {column.kind for column in seen[Look.NUMBERING]}
    return bool(seen[Role.DEAL] or kinds & {Kind.DEAL, Kind.ROUND})


def _full(columns: Iterable[Column]) -> list[Column]:
    """Names stand in most rows, unlike remarks, and are not the same in all."""
    return [
        column
        for column in columns
        if 2 * len(column.filled) > len(column.cells)
        and (len(column.cells) == 1 or len(set(map(fold_name, column.values))) > 1)
    ]


def _alternate(names: list[Column], figures: list[Column]) -> bool:
    return [column.index + 1 for column in names] == [column.index for column in figures]
