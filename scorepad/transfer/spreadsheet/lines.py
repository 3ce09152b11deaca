"""What one row says: who played, what they scored, and who won. One reader for each layout."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple, TypeVar

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.transfer.old_results import Side
from scorepad.transfer.spreadsheet.columns import Column, Role, Roles, having
from scorepad.transfer.spreadsheet.headings import Kind, name_in, qualifier
from scorepad.transfer.spreadsheet.numbers import (
    decimal_mark_in,
    is_absent,
    read_total,
    serial_number,
)
from scorepad.transfer.spreadsheet.phrases import (
    Mark,
    flag_in,
    is_a_sentence,
    is_a_win,
    mark_in,
    named_scores,
    scores_in,
    sides_in,
    team_in,
)
from scorepad.transfer.spreadsheet.rows import Row, cell_problem

T = TypeVar("T")


class Entry(NamedTuple):
    side: Side
    points: int | None = None
    mark: Mark | None = None
    place: int | None = None
    column: int = 0  # It tells guests apart.


Reader = Callable[[Row], list[Entry]]


class RolesError(RefusedError):
    """The columns' roles are unclear, or make no layout."""

    def __init__(self, *texts: Text) -> None:
        super().__init__(*(Problem("unclear_roles", text) for text in texts))


@contextmanager
def at(row: Row, column: Column) -> Iterator[None]:
    """A refusal in the block is about that cell."""
    try:
        yield
    except RefusedError as refusal:
        raise refused_at(row, column, refusal.problems[0].text) from refusal


def refused_at(row: Row, column: Column, why: Text) -> RefusedError:
    return RefusedError(cell_problem(row, column.index, why))


def column_per_player(roles: Roles, header: Row | None, names: dict[Column, str]) -> Reader:
    """`names` are for the columns that have none above them. Without one, it is a guest's."""
    columns, total = having(roles, Role.PLAYER), _total_reader(roles)
    has_marks = all(column.mostly(mark_in) for column in columns if column.filled)
    only_wins = len(columns) > 1 and all(each.share(is_a_win) == 1 for each in columns)
    # Someone who has never won has an empty column.
    are_two = len(columns) == 2 and all(each.filled or each.kind for each in roles)
    sides: dict[Column, Side] = {}
    for column in columns:
        with at(header or Row(1, []), column):
            name = names.get(column, name_in(column.heading) or column.heading)
            sides[column] = team_in(name) if name else (None,)

    def read(row: Row) -> list[Entry]:
        present = [column for column in columns if not is_absent(row.cells[column.index])]
        if only_wins and len(present) == 1:
            if not are_two:
                why = Text("Only the winner is marked. Write W here, and L under those who lost.")
                raise refused_at(row, present[0], why)
            marks = {each: Mark.WON if each in present else Mark.LOST for each in columns}
            return [Entry(sides[c], mark=marks[c], column=c.index) for c in columns]
        if has_marks:
            return [Entry(sides[c], mark=_cell(row, c, _mark), column=c.index) for c in present]
        return [Entry(sides[c], _cell(row, c, total), column=c.index) for c in present]

    return read


def row_per_player(roles: Roles, side_in: Callable[[str], Side]) -> Reader:
    [names], total, side_in = having(roles, Role.NAMES), _total_reader(roles), cache(side_in)
    scores, places = _first(roles, Role.SCORES), _first(roles, Role.PLACE)
    flags = next((column for column in having(roles, Role.WINNER) if column.mostly(flag_in)), None)

    def read(row: Row) -> list[Entry]:
        entry = Entry((), _cell(row, scores, total), _cell(row, flags, _flag))
        entry = entry._replace(place=_cell(row, places, _place))
        if side := _cell(row, names, side_in):
            return [entry._replace(side=side)]
        if entry.points is not None:
            raise refused_at(row, names, Text("This score has no name."))
        return []

    return read


def paired_columns(roles: Roles, names: list[Column]) -> Reader:
    total, side_in = _total_reader(roles), cache(team_in)
    scores = _in_the_order_of(names, having(roles, Role.SCORES))
    places = _in_the_order_of(names, having(roles, Role.PLACE))

    def read(row: Row) -> list[Entry]:
        entries = []
        for name, score, place in zip(names, scores, places, strict=True):
            points = _cell(row, score, total)
            if side := _cell(row, name, side_in):
                entries.append(Entry(side, points, place=_cell(row, place, _place)))
            elif points:  # A 0 often stands for an empty seat.
                raise refused_at(row, name, Text("This score has no name."))
        return entries

    return read


def lists_in_cells(roles: Roles, names: list[Column]) -> Reader:
    """Names with their scores, or names alone. Their scores may follow in other columns."""
    scores, total = having(roles, Role.SCORES), _total_reader(roles)
    with_scores = not scores and any(column.mostly(named_scores) for column in names)

    def entries_in(cell: str) -> list[Entry]:
        if is_a_sentence(cell):
            raise _not_names_with_scores(cell)
        if not with_scores:
            return [Entry(side) for side in ([team_in(cell)] if names[1:] else sides_in(cell))]
        if not (pairs := named_scores(cell)):
            raise _not_names_with_scores(cell)
        return [Entry(team_in(name), total(score)) for name, score in pairs]

    def points_in(cell: str) -> list[int]:
        return [total(score) for score in ([cell] if scores[1:] else scores_in(cell))]

    def read(row: Row) -> list[Entry]:
        entries = [each for column in names for each in _cell(row, column, entries_in) or ()]
        points = [each for column in scores for each in _cell(row, column, points_in) or ()]
        if not points:
            return entries
        if len(points) != len(entries):
            why = Text(
                "Names: %(names)s. Scores: %(scores)s. Each name needs one score.",
                names=len(entries),
                scores=len(points),
            )
            raise refused_at(row, scores[0], why)
        return [each._replace(points=score) for each, score in zip(entries, points, strict=True)]

    return read


def _not_names_with_scores(cell: str) -> RefusedError:
    why = Text("“%(cell)s” can’t be read as names with scores.", cell=excerpt(cell))
    return RefusedError(Problem("unreadable_cell", why))


def name_columns(roles: Roles) -> list[Column]:
    """The winner's column is one of them where the others hold only those who lost."""
    names, winners = having(roles, Role.NAMES), having(roles, Role.WINNER)
    has_own_score = len(having(roles, Role.SCORES)) == len(names) + len(winners) and not any(
        column.mostly(lambda cell: "," in cell) for column in names
    )
    if has_own_score or all(column.kind is Kind.LOSER for column in names):
        return having(roles, Role.NAMES, Role.WINNER)
    return names


def _in_the_order_of(names: list[Column], columns: list[Column]) -> list[Column | None]:
    """Paired in order, unless each heading says whose it is, as "Loser points" does."""
    by_owner = {qualifier(column.heading): column for column in columns}
    owners = [qualifier(column.heading) for column in names]
    if sorted(owners) == sorted(by_owner):
        return [by_owner[owner] for owner in owners]
    return [*columns] if len(columns) == len(names) else [None] * len(names)


def _first(roles: Roles, role: Role) -> Column | None:
    return next(iter(having(roles, role)), None)


def _cell(row: Row, column: Column | None, read: Callable[[str], T]) -> T | None:
    if column is None or is_absent(cell := row.cells[column.index]):
        return None
    try:
        return read(cell)
    except RefusedError as refusal:
        raise refused_at(row, column, refusal.problems[0].text) from refusal


def _total_reader(roles: Roles) -> Callable[[str], int]:
    cells = (cell for column in having(roles, Role.PLAYER, Role.SCORES) for cell in column.values)
    return cache(partial(read_total, decimal_mark=decimal_mark_in(cells)))


def _mark(cell: str) -> Mark:
    """Under a name, an x may as well mean that the player was absent."""
    return _required(mark_in(cell), cell)


def _flag(cell: str) -> Mark:
    return _required(flag_in(cell), cell)


def _required(mark: Mark | None, cell: str) -> Mark:
    if mark:
        return mark
    why = Text("“%(cell)s” can’t be read as a win or a loss.", cell=excerpt(cell))
    raise RefusedError(Problem("unreadable_cell", why))


def _place(cell: str) -> int:
    if place := serial_number(cell):
        return place
    why = Text("“%(cell)s” can’t be read as a place.", cell=excerpt(cell))
    raise RefusedError(Problem("unreadable_cell", why))
