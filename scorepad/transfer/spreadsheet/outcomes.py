"""From the rows of one match to its result."""

from collections.abc import Sequence

from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt
from scorepad.transfer.old_results import OldResult, Side
from scorepad.transfer.spreadsheet.columns import Column
from scorepad.transfer.spreadsheet.joining import Line, as_points, seat_of
from scorepad.transfer.spreadsheet.lines import Entry, refused_at
from scorepad.transfer.spreadsheet.numbers import is_absent
from scorepad.transfer.spreadsheet.phrases import Mark, mark_in, names_in


def result_of(lines: Sequence[Line], winner: Column | None) -> OldResult:
    """`winner` is the column that names who won, if there is one."""
    first, last = lines[0], lines[-1]
    if len(lines) == 1:
        sides = tuple(entry.side for entry in first.entries)
        totals, winners = _totals(first), _marked(first.entries)
        result = OldResult(first.row.number, first.played_on, sides, totals, winners, first.title)
    else:
        sides, deals = _deals(lines)
        result = OldResult(first.row.number, first.played_on, sides, None, None, first.title)
        result = _with_deals(result, deals)
    if winner and not is_absent(last.row.cells[winner.index]):
        return result._replace(winners=_named(last, winner, result))
    return result


def from_running_totals(result: OldResult) -> OldResult:
    return _with_deals(result, tuple(as_points(result.deals))) if result.deals else result


def row_refused(number: int, why: Text) -> RefusedError:
    text = Text("Row %(row)s: %(why)s", row=str(number), why=why)
    return RefusedError(Problem("unfit_row", text))


def _with_deals(result: OldResult, deals: tuple[tuple[int | None, ...], ...]) -> OldResult:
    totals = tuple(sum(filter(None, points)) for points in zip(*deals, strict=True))
    return result._replace(totals=totals, deals=deals)


def _deals(lines: Sequence[Line]) -> tuple[tuple[Side, ...], tuple[tuple[int | None, ...], ...]]:
    by_seat = [{seat_of(entry): entry for entry in line.entries} for line in lines]
    seated: dict[object, Entry] = {}
    for line, entries in zip(lines, by_seat, strict=True):
        if len(entries) < len(line.entries):
            raise row_refused(line.row.number, Text("A name stands here twice."))
        seated = seated | entries | seated
    seats = sorted(seated, key=lambda seat: seated[seat].column)
    deals = tuple(
        tuple(entries[seat].points if seat in entries else None for seat in seats)
        for entries in by_seat
    )
    return tuple(seated[seat].side for seat in seats), deals


def _totals(line: Line) -> tuple[int, ...] | None:
    totals = tuple(entry.points for entry in line.entries if entry.points is not None)
    if totals and len(totals) < len(line.entries):
        lacking = next(entry for entry in line.entries if entry.points is None)
        name = " & ".join(name or "?" for name in lacking.side)
        raise row_refused(line.row.number, Text("%(name)s has no score in this match.", name=name))
    return totals or None


def _marked(entries: Sequence[Entry]) -> tuple[int, ...] | None:
    if any(entry.place for entry in entries):
        return tuple(side for side, entry in enumerate(entries) if entry.place == 1)
    marks = [entry.mark for entry in entries]
    if not any(marks):
        return None
    best = Mark.WON if Mark.WON in marks else Mark.TIED
    return tuple(side for side, mark in enumerate(marks) if mark is best)


def _named(line: Line, column: Column, result: OldResult) -> tuple[int, ...] | None:
    cell = line.row.cells[column.index]
    side_of = {
        fold_name(name): index for index, side in enumerate(result.sides) for name in side if name
    }
    names = [fold_name(cell)] if fold_name(cell) in side_of else map(fold_name, names_in(cell))
    sides = [side_of.get(name) for name in names]
    if sides and None not in sides:
        return tuple(sorted({side for side in sides if side is not None}))
    if mark_in(cell) is Mark.TIED:
        return None if result.totals else tuple(range(len(result.sides)))
    why = Text("The winner “%(cell)s” is not among this match’s players.", cell=excerpt(cell))
    raise refused_at(line.row, column, why)
