"""Reads who played, scored and won in each row, and groups the rows into deals and matches."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, fold_name
from scorepad.transfer.operations.old_results import Side
from scorepad.transfer.operations.spreadsheet import numbers, phrases
from scorepad.transfer.operations.spreadsheet.description import (
    Description,
    QuestionError,
    Role,
    RowIs,
)
from scorepad.transfer.operations.spreadsheet.headings import Kind, Row, name_in
from scorepad.transfer.operations.spreadsheet.phrases import Mark, flag_in, mark_in, named_scores
from scorepad.transfer.operations.spreadsheet.proposing import own_roles, own_side_in
from scorepad.transfer.operations.spreadsheet.table import Column, Table

_MARK_OF_ROLE = {Role.WINNER: Mark.WON, Role.LOSER: Mark.LOST}


class Entry(NamedTuple):
    """One side's result in a row."""

    side: Side
    points: int | None = None
    mark: Mark | None = None
    column: int = 0  # Tells guests apart, since they have no names.

    @property
    def seat(self) -> object:
        """A key that identifies this side in every row: its names, or for guests its column."""
        return frozenset(name.casefold() for name in self.side if name) or self.column


class Line(NamedTuple):
    """One deal or match: a single row, or several joined where each player has a row."""

    row: Row
    played_on: date
    is_dated: bool  # False if it has its date from the row above.
    title: str
    match: tuple[str, ...]  # What its match columns say.
    deal: int | None
    entries: list[Entry]

    @property
    def key(self) -> object:
        return self.played_on, fold_name(self.title), self.match


@dataclass
class _Seat:
    """The columns of one side."""

    mark: Mark | None
    names: list[Column] = field(default_factory=list)
    figures: dict[Role, list[Column]] = field(default_factory=dict)  # Scores and places.


class RowReader:
    """Reads a row's entries, by the roles that the description gives the columns."""

    def __init__(self, table: Table, description: Description) -> None:
        self._table, self._uses = table, description.columns
        self._having = having = partial(table.having, description)
        self._is_one_side = description.rows is RowIs.PLAYER
        cells = (cell for column in having(Role.PLAYER, Role.SCORES) for cell in column.values)
        mark = numbers.decimal_mark_in(cells)
        self._total = cache(partial(numbers.read_total, decimal_mark=mark))
        self._team = cache(own_side_in if own_roles(table) else phrases.team_in)
        self._players = {c: self._player(c, description) for c in having(Role.PLAYER)}
        played = [column for column in self._players if column.values]
        self._has_marks = all(column.mostly(mark_in) for column in played)
        self._has_only_wins = all(c.share(lambda x: flag_in(x) is Mark.WON) == 1 for c in played)
        self._seats = self._find_seats()
        in_seats = [column for seat in self._seats.values() for column in seat.names]
        outcomes = [column for column in having(Role.WINNER, Role.LOSER) if column not in in_seats]
        everyone = {fold_name(n) for c in in_seats for x in c.values for n in phrases.names_in(x)}
        flags = (
            c for c in outcomes if c.mostly(lambda x: flag_in(x) and x.lower() not in everyone)
        )
        self._flags = [*flags] if self._is_one_side else []  # A yes or a no for the row's player.
        self.naming = [column for column in outcomes if column not in self._flags]
        self._score_lists = self._assign_to_seats(Role.SCORES)
        self._assign_to_seats(Role.PLACE)
        self._has_named_scores = not having(Role.SCORES) and any(
            column.mostly(named_scores) for column in in_seats
        )

    def entries(self, row: Row) -> list[Entry]:
        if self._players:
            return self._under_names(row)
        entries = [entry for seat in self._seats.values() for entry in self._in_seat(row, seat)]
        split = self._in_list if len(self._score_lists) == 1 else lambda cell: [self._total(cell)]
        points = [x for c in self._score_lists for x in self._table.read(row, c, split) or ()]
        if len(entries) == 1 and self._are_opponents(row, entries[0].side, points):
            entries = [Entry((name,)) for name in entries[0].side]
        if points and len(points) != len(entries):
            why = Text(
                "Names: %(names)s. Scores: %(scores)s. Each name needs one score.",
                names=len(entries),
                scores=len(points),
            )
            raise self._table.refusal(row, self._score_lists[0], why)
        return [e._replace(points=p) for e, p in zip(entries, points, strict=False)] or entries

    def _player(self, column: Column, description: Description) -> Side:
        name = name_in(column.heading) or column.heading
        name = description.names.get(column.index, "") if column.lacks_a_name else name
        header = Row(description.header or 1, [name] * (column.index + 1))
        return self._table.read(header, column, self._team) or (None,)

    def _find_seats(self) -> dict[str, _Seat]:
        """Group the columns of names by side.

        Winner and loser columns are sides of their own, unless other columns say who played.
        """
        names, winners = self._having(Role.NAMES), self._having(Role.WINNER)
        has_own_score = len(self._having(Role.SCORES)) == len(names + winners) and not any(
            column.mostly(lambda cell: phrases.names_in(cell)[1:]) for column in names
        )
        outcomes_are_sides = has_own_score or all(column.kind is Kind.LOSER for column in names)
        teams = (Role.WINNER, Role.LOSER)[: 1 + (len(winners) == len(self._having(Role.LOSER)))]
        seats: dict[str, _Seat] = {}
        for column in () if self._players else self._having(Role.NAMES, Role.WINNER, Role.LOSER):
            role, side = self._uses[column.index]
            if role is Role.NAMES or ((side or outcomes_are_sides) and not self._is_one_side):
                side = side or (role if role in teams else column.letter)
                key = "1" if self._is_one_side else side
                seats.setdefault(key, _Seat(_MARK_OF_ROLE.get(role))).names.append(column)
        is_numbered = all(map(str.isdecimal, seats))
        return {side: seats[side] for side in sorted(seats, key=int)} if is_numbered else seats

    def _assign_to_seats(self, role: Role) -> list[Column]:
        """Give each side its columns of this role. Return those that list a whole row's scores."""
        seats, loose = [*self._seats.values()], []
        is_numbered = any(map(str.isdecimal, self._seats))
        by_side = self._seats | {str(at): s for at, s in enumerate(seats, 1) if not is_numbered}
        for column in self._having(role):
            if seat := by_side.get("1" if self._is_one_side else self._uses[column.index].side):
                seat.figures.setdefault(role, []).append(column)
            else:
                loose.append(column)
        loose.sort(key=lambda column: self._uses[column.index].side != "winner")
        lacking = [seat for seat in seats if role not in seat.figures]
        if len(seats) > 1 and len(loose) == len(lacking):
            for seat, column in zip(lacking, loose, strict=True):
                seat.figures[role] = [column]
            return []
        is_a_list = len(loose) == 1 and not loose[0].mostly(str.isdecimal)
        are_lists = role is Role.SCORES and (is_a_list or len(seats) == 1)
        if (loose or lacking) and (lacking != seats or (loose and not are_lists)):
            text = Text(
                "Columns of names: %(names)s. Columns of scores or places: %(scores)s. "
                "They don’t pair up, so give each its side, or leave some out.",
                names=", ".join(column.label for seat in seats for column in seat.names),
                scores=", ".join(column.label for column in self._having(role)),
            )
            raise QuestionError("columns", text)
        return loose

    def _under_names(self, row: Row) -> list[Entry]:
        """Read a row of a table in which each player has a column."""
        read, players = partial(self._table.read, row), self._players
        present = [c for c in players if not numbers.is_absent(row.cells[c.index])]
        if self._has_only_wins and len(present) == 1 < len(players):
            # Someone who has never won has an empty column, and may be the one who lost.
            if len(players) > 2 or not all(c.values or c.kind for c in self._table.columns):
                why = Text("Only the winner is marked. Write W here, and L under those who lost.")
                raise self._table.refusal(row, present[0], why)
            marks = {c: Mark.WON if c in present else Mark.LOST for c in players}
            return [Entry(players[c], None, marks[c], c.index) for c in players]
        if self._has_marks:
            return [Entry(players[c], None, read(c, _mark), c.index) for c in present]
        return [Entry(players[c], read(c, self._total), None, c.index) for c in present]

    def _in_seat(self, row: Row, seat: _Seat) -> list[Entry]:
        read = partial(self._table.read, row)
        scores = [read(column, self._total) for column in seat.figures.get(Role.SCORES, ())]
        points = None if all(x is None for x in scores) else sum(filter(None, scores))
        marks = [read(column, _place) for column in seat.figures.get(Role.PLACE, ())]
        marks += [read(column, partial(self._flag, column)) for column in self._flags]
        mark = next(filter(None, marks), seat.mark)
        is_a_list = not (self._is_one_side or seat.figures or seat.names[1:]) and (
            len(self._seats) == 1 or seat.mark is Mark.LOST
        )
        in_cell = partial(self._in_cell, is_a_list=is_a_list)
        found = [entry for column in seat.names for entry in read(column, in_cell) or ()]
        if not found and (points or (self._is_one_side and points == 0)):  # 0 can be an empty seat.
            raise self._table.refusal(row, seat.names[0], Text("This score has no name."))
        if not found or is_a_list or self._has_named_scores:
            return [entry._replace(mark=mark) for entry in found]
        return [Entry(tuple(name for entry in found for name in entry.side), points, mark)]

    def _in_cell(self, cell: str, *, is_a_list: bool) -> list[Entry]:
        pairs = named_scores(cell) if self._has_named_scores else []
        is_a_sentence = not self._is_one_side and phrases.is_a_sentence(cell)
        if is_a_sentence or (self._has_named_scores and not pairs):
            why = Text("“%(cell)s” can’t be read as names with scores.", cell=excerpt(cell))
            raise RefusedError(Problem("unreadable_cell", why))
        if pairs:
            return [Entry(self._team(name), self._total(score)) for name, score in pairs]
        return [
            Entry(side) for side in (phrases.sides_in(cell) if is_a_list else [self._team(cell)])
        ]

    def _in_list(self, cell: str) -> list[int]:
        numbers.refuse_a_date(cell)
        return [self._total(score) for score in phrases.scores_in(cell)]

    def _are_opponents(self, row: Row, only_side: Side, points: list[int]) -> bool:
        """Whether a row's only side, such as "T+V", is really opponents and not a team.

        It is if only some of them are named as winners, or if the row has several scores.
        """
        named = [phrases.names_in(row.cells[column.index]) for column in self.naming]
        has_a_winner = any(0 < len(names) < len(only_side) for names in named)
        return not self._is_one_side and (has_a_winner or len(points) > 1)

    def _flag(self, column: Column, cell: str) -> Mark:
        mark = _mark(cell, flag_in)
        opposite = {Mark.WON: Mark.LOST, Mark.LOST: Mark.WON}
        return opposite.get(mark, mark) if self._uses[column.index].role is Role.LOSER else mark


def _mark(cell: str, read: Callable[[str], Mark | None] = mark_in) -> Mark:
    if mark := read(cell):
        return mark
    why = Text("“%(cell)s” can’t be read as a win or a loss.", cell=excerpt(cell))
    raise RefusedError(Problem("unreadable_cell", why))


def _place(cell: str) -> Mark:
    if place := numbers.serial_number(cell):
        return Mark.WON if place == 1 else Mark.LOST
    why = Text("“%(cell)s” can’t be read as a place.", cell=excerpt(cell))
    raise RefusedError(Problem("unreadable_cell", why))


def players_joined(lines: Iterable[Line]) -> list[Line]:
    """Join the players' rows that share a day, a game and numbers, until a name comes again."""
    joined: list[Line] = []
    latest: dict[object, tuple[Line, set[str]]] = {}
    for line in lines:
        key = line.key, line.deal
        names = {fold_name(name) for entry in line.entries for name in entry.side if name}
        if key not in latest or names & latest[key][1]:
            joined.append(line._replace(entries=[]))
            latest[key] = joined[-1], set()
        together, seated = latest[key]
        for entry in line.entries:
            together.entries.append(entry._replace(column=len(together.entries)))
        seated |= names
    return joined


def deals_joined(lines: Iterable[Line], *, same_sides: bool) -> Iterator[list[Line]]:
    """Group consecutive deals into matches.

    With `same_sides`, a change of players starts a new match. Otherwise players may sit a deal out.
    """
    match: list[Line] = []
    for line in lines:
        if match and not _continues_match(match[-1], line, same_sides):
            yield match
            match = []
        match.append(line)
    if match:
        yield match


def _continues_match(last: Line, line: Line, same_sides: bool) -> bool:
    starts_again = line.deal is not None and last.deal is not None and line.deal <= last.deal
    if starts_again or any(entry.points is None for entry in (*last.entries, *line.entries)):
        return False
    has_changed = same_sides and {e.seat for e in line.entries} != {e.seat for e in last.entries}
    return line.key == last.key and not has_changed
