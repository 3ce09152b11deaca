"""Turning a table and its description into old results."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.values import excerpt, fold_name
from scorepad.transfer.operations.old_results import (
    History,
    LeftOut,
    OldResult,
    Reason,
    Side,
    read_title,
)
from scorepad.transfer.operations.spreadsheet.days import Days
from scorepad.transfer.operations.spreadsheet.description import Description, Role, RowIs
from scorepad.transfer.operations.spreadsheet.headings import Row
from scorepad.transfer.operations.spreadsheet.lines import (
    Line,
    RowReader,
    deals_joined,
    players_joined,
)
from scorepad.transfer.operations.spreadsheet.numbers import (
    UNCALCULATED,
    is_absent,
    is_numeric,
    serial_number,
)
from scorepad.transfer.operations.spreadsheet.phrases import Mark, as_typed, mark_in, names_in
from scorepad.transfer.operations.spreadsheet.proposing import KEEPSCORE, keepscore_roles, own_roles
from scorepad.transfer.operations.spreadsheet.table import SUM_LABEL, Column, Holds, Table

_MOST_PROBLEMS = 10

_OVER_TEAMS = re.compile(r"(teams?|lag|pair|par|hold|joukkue)(\b|[\d_])", re.IGNORECASE)

_COUNTED_BY_CHANCE = 2  # Rows. After so few, a real result could equal the count of wins by chance.


class Reader:
    def __init__(self, table: Table, description: Description) -> None:
        self._table, self._description = table, description
        self._having = having = partial(table.having, description)
        self._row_reader, self._days = RowReader(table, description), Days(table, description)
        self._left_out: LeftOut = {why: list(names) for why, names in table.left_out.items()}
        self._left_out[Reason.COLUMN] = [column.label for column in having(Role.IGNORED)]
        self._used = having(*set(Role) - {Role.IGNORED})
        is_joined = description.rows is not RowIs.MATCH
        self._games, self._places = having(Role.GAME), having(Role.PLACE)
        self._matches = having(Role.MATCH) if is_joined else []
        self._counted = [column for column in self._matches if column.share(is_numeric) > 1 / 2]
        self._deals = having(Role.DEAL) if is_joined else []
        # A game or a number is often written only on the first of its rows.
        self._above = dict.fromkeys(having(Role.DATE, Role.GAME, Role.MATCH, Role.DEAL), "")

    def history(self) -> History:
        table, having = self._table, self._having
        results = [result for lines in self._by_match() if (result := self._result(lines))]
        if self._row_reader.naming:
            results = self._with_the_winners_score(results)
        if keepscore_roles(table):
            return History(results, self._left_out, KEEPSCORE)
        if not own_roles(table):
            results = with_teams_parted(results, having(Role.NAMES), self._left_out)
        return History(results, self._left_out, origin=table.origin)

    def _by_match(self) -> list[list[Line]]:
        rows, lines = self._description.rows, list(self._lines())
        if rows is RowIs.PLAYER:
            lines = players_joined(lines)
        first = self._table.columns[0]
        is_numbered = first in self._having(Role.IGNORED) and first.holds is Holds.NUMBERS
        if not self._deals and (line := first_hidden_sum(lines, [first.index] * is_numbered)):
            why = Text(
                "This row looks like a sum of others. Write Total here, or a date if it is a match."
            )
            column = (self._having(Role.DATE) or self._table.columns)[0]
            raise self._table.refusal(line.row, column, why)
        if rows is RowIs.DEAL or self._deals:
            same_sides = not self._having(Role.PLAYER, Role.MATCH)
            return list(deals_joined(lines, same_sides=same_sides))
        return [[line] for line in lines]

    def _lines(self) -> Iterator[Line]:
        labelled = self._having(Role.MATCH, Role.DEAL, Role.NAMES, Role.GAME)
        problems: list[Problem] = []
        for row in self._table.rows:
            self._carry_down(row)
            cells = (row.cells[column.index] for column in labelled)
            try:
                if label := next(filter(SUM_LABEL.fullmatch, cells), None):
                    self._left_out[Reason.SUMMARY].append(label)
                    continue
                self._require_values(row)
                if entries := self._row_reader.entries(row):
                    day, is_dated = self._days.of(row), bool(self._days.written[row.number])
                    title = read_title(as_typed(self._above[self._games[0]])) if self._games else ""
                    match = tuple(self._match(row, column) for column in self._matches)
                    yield Line(row, day, is_dated, title, match, self._deal(row), entries)
                else:
                    self._left_out.setdefault(Reason.NO_RESULT, []).append(
                        self._table.origin.row(row.number)
                    )
            except RefusedError as refusal:
                problems += refusal.problems
            if len(problems) >= _MOST_PROBLEMS:
                break
        refuse_any(problems)

    def _require_values(self, row: Row) -> None:
        for column in self._used if UNCALCULATED in row.cells else ():
            if row.cells[column.index] == UNCALCULATED:
                why = Text(
                    "This formula has no saved value. Open the file in a spreadsheet, and save it."
                )
                raise self._table.refusal(row, column, why)

    def _carry_down(self, row: Row) -> None:
        """Remember the row's date, game and numbers, for the rows below that leave them empty.

        A title is forgotten when a new match begins with a date of its own.
        """
        above = self._above
        written = {c: row.cells[c.index] for c in above if row.cells[c.index]}
        has_moved_on = any(above[c] != written[c] for c in written if c not in self._deals)
        is_new = has_moved_on or self._description.rows is RowIs.MATCH
        if is_new and self._days.written[row.number]:
            above |= dict.fromkeys(self._games, "")
        above |= written

    def _match(self, row: Row, column: Column) -> str:
        """Read the match's number strictly, since a typo here would cut a match in two."""
        cell = self._above[column]
        if not (is_numeric(cell) if column in self._counted else cell):
            raise self._table.refusal(row, column, Text("Write the match’s number here."))
        return str((column in self._counted and serial_number(cell)) or fold_name(cell))

    def _deal(self, row: Row) -> int | None:
        if not self._deals:
            return None
        column, is_shared = self._deals[0], self._description.rows is RowIs.PLAYER
        deal = serial_number(self._above[column] if is_shared else row.cells[column.index])
        if deal is None:
            why = Text("Write the deal’s number here, or Total if the row is a sum.")
            raise self._table.refusal(row, column, why)
        return deal

    def _result(self, lines: Sequence[Line]) -> OldResult | None:
        result = self._of_deals(lines) if lines[1:] else self._of_one_line(lines[0])
        marks = [entry.mark for entry in lines[-1].entries]
        if any(marks) and not lines[1:]:
            best = Mark.WON if Mark.WON in marks else Mark.TIED
            result = result._replace(winners=tuple(i for i, m in enumerate(marks) if m is best))
        if self._description.figures == "places" and result.totals:
            first = min(filter(None, result.totals), default=None)
            winners = tuple(side for side, place in enumerate(result.totals) if place == first)
            result = result._replace(totals=None, winners=winners, deals=())
        result = self._with_named_winners(result, lines[-1].row)
        lacks_places = self._places and not any(marks)
        if lacks_places or (result.totals is None and result.winners is None):
            reason = Reason.NO_PLACE if lacks_places else Reason.NO_RESULT
            self._left_out.setdefault(reason, []).append(self._table.origin.row(result.number))
            return None
        return result

    def _of_one_line(self, line: Line) -> OldResult:
        totals = tuple(entry.points for entry in line.entries if entry.points is not None)
        if totals and (lacking := [entry for entry in line.entries if entry.points is None]):
            name = " & ".join(name or "?" for name in lacking[0].side)
            why = Text("%(name)s has no score in this match.", name=name)
            raise self._table.refusal(line.row, None, why)
        sides = tuple(entry.side for entry in line.entries)
        return OldResult(line.row.number, line.played_on, sides, totals or None, title=line.title)

    def _of_deals(self, lines: Sequence[Line]) -> OldResult:
        seated = {entry.seat: entry for line in lines for entry in line.entries}
        totals = dict.fromkeys(sorted(seated, key=lambda seat: seated[seat].column), 0)
        deals = []
        for line in lines:
            points = {entry.seat: entry.points or 0 for entry in line.entries}
            if len(points) < len(line.entries):
                raise self._table.refusal(line.row, None, Text("A name stands here twice."))
            if self._description.deals == "totals":
                points = {seat: total - totals[seat] for seat, total in points.items()}
            totals |= {seat: totals[seat] + each for seat, each in points.items()}
            deals.append(tuple(map(points.get, totals)))
        first, sides = lines[0], tuple(seated[seat].side for seat in totals)
        result = OldResult(first.row.number, first.played_on, sides, tuple(totals.values()))
        return result._replace(title=first.title, deals=tuple(deals))

    def _with_named_winners(self, result: OldResult, row: Row) -> OldResult:
        """Apply the winner and loser columns. If only losers are named, the others have won."""
        named: dict[Role, set[int]] = {}
        for column in self._row_reader.naming:
            if not is_absent(row.cells[column.index]):
                role = self._description.columns[column.index].role
                named.setdefault(role, set()).update(self._sides_named(result, row, column))
        if not named:
            return result
        everyone = set(range(len(result.sides)))
        winners = named.get(Role.WINNER, everyone - named.get(Role.LOSER, set()))
        if not any(named.values()):  # A tie.
            return result if result.totals else result._replace(winners=tuple(everyone))
        return result._replace(winners=tuple(sorted(winners)))

    def _sides_named(self, result: OldResult, row: Row, column: Column) -> set[int]:
        cell = row.cells[column.index]
        side_of = {fold_name(n): at for at, side in enumerate(result.sides) for n in side if n}
        names = [*map(fold_name, [cell] if fold_name(cell) in side_of else names_in(cell))]
        if names and all(name in side_of for name in names):
            return {side_of[name] for name in names}
        if mark_in(cell) is Mark.TIED:
            return set()
        why = Text(
            "“%(cell)s” is not among this match’s players. Mend it, or leave the column out.",
            cell=excerpt(cell),
        )
        raise self._table.refusal(row, column, why)

    def _with_the_winners_score(self, results: list[OldResult]) -> list[OldResult]:
        """Swap two totals where the sheet lists the winner's first, and the second side won.

        The sheet does so if the description says it, or if the larger total is first whoever wins.
        """
        scores = self._having(Role.SCORES)
        is_said = any(self._description.columns[each.index].side == "winner" for each in scores)
        is_a_list = len(scores) == 1 and scores[0].holds is not Holds.NUMBERS
        ways: dict[str, set[tuple[bool, int]]] = {}
        for result in results:
            match result.totals, result.winners:
                case (first, second), (winner,) if first != second and is_a_list:
                    ways.setdefault(result.title, set()).add((first > second, winner))
        return [
            each._replace(totals=each.totals[::-1])
            if (each.totals and len(each.totals) == 2 and each.winners == (1,))
            and (is_said or ways.get(each.title) == {(True, 0), (True, 1)})
            else each
            for each in results
        ]


def with_teams_parted(
    results: list[OldResult], columns: list[Column], left_out: LeftOut
) -> list[OldResult]:
    """Split names such as "Åsa, Bo" into teams, if the headings or the names suggest teams.

    Otherwise each stays one person's name, and `left_out` tells the user so.
    """
    names = dict.fromkeys(name for each in results for side in each.sides for name in side if name)
    if not (with_commas := [name for name in names if _parts(name)[1:]]):
        return results
    is_said = any(_OVER_TEAMS.match(column.heading) for column in columns)
    if is_said or _look_like_teams(list(names)):
        return [each._replace(sides=tuple(map(_parted, each.sides))) for each in results]
    left_out[Reason.COMMA] = [f"“{name}”" for name in with_commas]
    return results


def _parted(side: Side) -> Side:
    return tuple(part for name in side for part in (_parts(name) if name else [name]))


def _parts(name: str) -> list[str]:
    return [part.strip() for part in name.split(",") if part.strip()] or [name]


def _look_like_teams(names: list[str]) -> bool:
    """Whether the names with commas are teams, and not "Surname, First name".

    A surname always stands on the same side of the comma. A player stands on either, or alone.
    """
    split = [_parts(fold_name(name)) for name in names]
    alone = {parts[0] for parts in split if not parts[1:]}
    before = {parts[0] for parts in split if parts[1:]}
    after = {part for parts in split for part in parts[1:]}
    return len(before & (after | alone)) > 1 or any(alone >= set(p) for p in split if p[1:])


def first_hidden_sum(lines: Sequence[Line], numbered: Sequence[int]) -> Line | None:
    """Find the first line that seems to be a summary row, though not plainly labelled as one.

    Such a line adds up the lines since some evening began, or counts everyone's wins or matches. A
    word in one of the `numbered` columns counts as a label. To compare whole lines quickly, each is
    reduced to one number: the sum of each side's figure times that side's hash.
    """
    so_far = won = played = 0
    evening_starts = {0: 0}  # Where each begins, by the sum of all the lines above it.
    for index, line in enumerate(lines):
        points = {hash((entry.seat,)): entry.points or 0 for entry in line.entries}
        figures = sum(side * each for side, each in points.items())
        is_a_sum = figures != 0 and index - evening_starts.get(so_far - figures, index) >= 2
        has_a_label = any(map(SUM_LABEL.match, line.row.cells))
        has_a_label |= any(line.row.cells[column].isalpha() for column in numbered)
        if line.is_dated or index == 0:
            if is_a_sum and has_a_label:
                return line
            evening_starts.setdefault(so_far, index)
        else:
            ends_evening = index + 1 == len(lines) or lines[index + 1].is_dated
            is_a_count = index > _COUNTED_BY_CHANCE and figures in (won, played)
            if (is_a_sum and ends_evening) or is_a_count or has_a_label:
                return line
        best = max(points.values())
        so_far, played = so_far + figures, played + sum(points)
        won += sum(side for side, each in points.items() if each == best)
    return None
