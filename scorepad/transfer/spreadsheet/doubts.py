"""The columns whose proposed role could be wrong, in any language, each with the reason."""

from collections.abc import Iterator
from itertools import islice, pairwise

from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.description import Description, Role
from scorepad.transfer.spreadsheet.headings import Kind, name_in, words_of
from scorepad.transfer.spreadsheet.numbers import is_absent
from scorepad.transfer.spreadsheet.phrases import mark_in, names_in
from scorepad.transfer.spreadsheet.proposing import role_of
from scorepad.transfer.spreadsheet.table import Column, Holds, Table

Doubts = Iterator[tuple[Column, Text]]

_UNCLEAR = Text("It is unclear what this column holds.")
_BY_CHANCE = 2  # Rows that add up, or count upwards.
_ROWS_TRIED = 300
_LONGEST_NAME = 3  # Words.


def doubtful_columns(table: Table, proposal: Description) -> Doubts:
    yield from ((c, _UNCLEAR) for c in table.columns if c.index not in proposal.columns)
    players = table.having(proposal, Role.PLAYER)
    yield from ((column, _UNCLEAR) for column in _hardly_players(table, players))
    if table.header:
        nameless = Text("This column has totals, but no name above them.")
        yield from ((column, nameless) for column in players if column.lacks_a_name)
    seated = players or table.having(proposal, Role.NAMES, Role.WINNER, Role.LOSER)
    cells = [c.heading for c in players] or [cell for c in seated for cell in c.values]
    names = {words_of(name) for cell in cells for name in names_in(cell)} - {""}
    first_names = {name.split()[0] for name in names}
    ignored = table.having(proposal, Role.IGNORED)
    # One word all the way down is a remark, unless other columns have names too.
    has_names = not players or any(_could_hold_names(c, names, least=2) for c in ignored)
    for column in ignored:
        if _could_hold_names(column, names, least=1 if has_names else 2):
            yield column, Text("It may hold names, and would be left out.")
        elif column.values and not players and first_names & {*words_of(column.heading).split()}:
            yield column, Text("It stands under a player’s name, and would be left out.")


def _could_hold_names(column: Column, names: set[str], least: int) -> bool:
    """A column under an unknown heading must have at `least` so many different cells."""

    def is_short(cell: str) -> bool:
        return all(len(name.split()) <= _LONGEST_NAME for name in names_in(cell))

    if column.holds is Holds.MARKS:  # Or initials.
        return column.kind is None and column.mostly(mark_in)
    if column.holds is not Holds.WORDS or role_of(column) is Role.GAME:
        return False
    if column.kind is not None:
        return role_of(column) is Role.NAMES
    is_full = 2 * column.values.total() > len(column.cells) and len(column.values) >= least
    return (is_full and column.mostly(is_short)) or column.mostly(lambda x: words_of(x) in names)


def _hardly_players(table: Table, players: list[Column]) -> Iterator[Column]:
    names = [words_of(name_in(column.heading) or column.heading) for column in players]
    has_months = any(column.kind is Kind.MONTH for column in table.columns)
    for at, (column, name) in enumerate(zip(players, names, strict=True)):
        words = name.split() if len(names_in(column.heading)) == 1 else []
        rests = (" ".join(words[1:]), " ".join(words[:-1]))
        repeats_a_name = (name and name in names[:at]) or (words[1:] and {*rests} & {*names})
        is_a_day = has_months and column.kind is Kind.DAG
        is_a_limit = name == "max" and column.kind is Kind.SCORE
        if repeats_a_name or is_a_day or is_a_limit or len(players) == 1 or _counts(column):
            yield column
    for left, column in pairwise(table.columns):  # A second table beside the first.
        begins_anew = column.index > left.index + 1 and column.holds is Holds.WORDS
        is_dated_anew = column.holds is Holds.DATES and table.columns[0].holds is Holds.DATES
        if (begins_anew or is_dated_anew) and players[1:] and column.index > players[1].index:
            yield from (player for player in players if player.index > column.index)
    if len(players) > 2 and _is_worked_out(players):
        yield players[-1]


def _counts(column: Column) -> bool:
    """Whether it goes as the numbers of matches or deals do, and as totals hardly would."""
    figures = [_plain_number(cell) for cell in column.cells if not is_absent(cell)]
    in_step = all(figure in (1, last, last + 1) for last, figure in pairwise(figures))
    least = _BY_CHANCE if column.heading else 1
    return figures[:1] in ([0], [1]) and in_step and len(set(figures)) > least


def _is_worked_out(players: list[Column]) -> bool:
    """Whether the last column is the sum of the others, or the gap between the top two."""
    rows = islice(zip(*(column.cells for column in players), strict=True), _ROWS_TRIED)
    figures = {tuple(map(_plain_number, row)) for row in rows}
    telling = [(rest, last) for *rest, last in figures if last and sum(map(bool, rest)) > 1]
    return len(telling) > _BY_CHANCE and (
        all(last == sum(rest) for rest, last in telling)
        or all(abs(last) == max(rest) - sorted(rest)[-2] for rest, last in telling)
    )


def _plain_number(cell: str) -> int:
    return int(cell) if cell.removeprefix("-").isdecimal() and len(cell) < 10 else 0
