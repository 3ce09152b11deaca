"""Reading a table's old results, once each of its columns has a role."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date

from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.transfer.apps.keepscore import KEEPSCORE, keepscore_roles
from scorepad.transfer.old_results import History, LeftOut, OldResult, Reason
from scorepad.transfer.spreadsheet import joining, layouts
from scorepad.transfer.spreadsheet.carried_down import CarriedDown
from scorepad.transfer.spreadsheet.columns import Column, Role, Roles, having
from scorepad.transfer.spreadsheet.comma_teams import with_teams_parted
from scorepad.transfer.spreadsheet.date_parts import year_and_month
from scorepad.transfer.spreadsheet.days import Days
from scorepad.transfer.spreadsheet.guessing import Guesses, is_row_per_player
from scorepad.transfer.spreadsheet.headings import Kind
from scorepad.transfer.spreadsheet.joining import Line
from scorepad.transfer.spreadsheet.lines import Reader
from scorepad.transfer.spreadsheet.looks import Look, look_of
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.outcomes import from_running_totals, result_of, row_refused
from scorepad.transfer.spreadsheet.own_results import is_our_own
from scorepad.transfer.spreadsheet.phrases import flag_in
from scorepad.transfer.spreadsheet.places import with_places_settled
from scorepad.transfer.spreadsheet.summaries import Figures, is_label, refuse_hidden_summaries
from scorepad.transfer.spreadsheet.table import Table
from scorepad.transfer.spreadsheet.winner_first import with_own_scores

DEAL_FIGURES = ("points", "totals")

_MOST_PROBLEMS = 10


@dataclass(frozen=True)
class Answers:
    """What the user says where the table doesn't."""

    order: str | None = None  # Of day, month and year.
    day: date | None = None  # For the rows above the first date.
    names: Mapping[Column, str] = field(default_factory=dict)
    deals: str | None = None  # One of DEAL_FIGURES.
    figures: str | None = None  # Under the names: places or totals.


def read_table(table: Table, guesses: Guesses, answers: Answers) -> History:
    roles = layouts.settled(table, guesses)
    left_out = _left_out(table, roles)
    reader = layouts.reader_for(table, roles, answers.names)
    lines = _lines(table, roles, reader, answers, left_out)
    if having(roles, Role.PLAYER) and lines:
        _refuse_hidden_summaries(table, roles, lines)
    results = list(_results(_matches(roles, lines), roles, left_out))
    if not results:
        raise RefusedError(layouts.NO_RESULTS)
    results = with_own_scores(results, roles)
    if answers.deals == "totals":
        results = [from_running_totals(result) for result in results]
    elif not answers.deals and joining.look_like_running_totals([r.deals for r in results]):
        raise joining.RunningTotalsError
    if keepscore_roles(table):
        return History(results, left_out, KEEPSCORE)
    if having(roles, Role.PLAYER):
        results = with_places_settled(results, answers.figures)
    if not is_our_own(table):
        results = with_teams_parted(results, roles, left_out)
    return History(results, left_out)


def _left_out(table: Table, roles: Roles) -> LeftOut:
    left_out = {reason: list(names) for reason, names in table.left_out.items()}
    in_dates = [part for day in having(roles, Role.DATE) for part in year_and_month(day, [*roles])]
    for column in having(roles, Role.IGNORED):
        is_deal = column.kind in (Kind.DEAL, Kind.ROUND) and not having(roles, Role.DEAL)
        reason = Reason.DEAL_COLUMN if is_deal else Reason.COLUMN
        if column not in in_dates:
            left_out.setdefault(reason, []).append(column.label)
        if not having(roles, Role.GAME) and look_of(column, table) is Look.TITLES:
            are_several = len(set(map(fold_name, column.values))) > 1
            left_out.setdefault(Reason.TITLES, []).extend(column.filled if are_several else ())
    return left_out


def _lines(
    table: Table, roles: Roles, reader: Reader, answers: Answers, left_out: LeftOut
) -> list[Line]:
    days = Days(table, next(iter(having(roles, Role.DATE)), None), answers.order, answers.day)
    labelled = having(roles, Role.MATCH, Role.DEAL, Role.NAMES, Role.GAME)
    above = CarriedDown(roles)
    lines: list[Line] = []
    problems: list[Problem] = []
    for row in table.rows:
        above.move_to(row)
        if label := next(filter(is_label, (row.cells[each.index] for each in labelled)), None):
            left_out[Reason.SUMMARY].append(label)
            continue
        try:
            if entries := reader(row):
                lines.append(Line(row, days.of(row), *above.numbers(row), entries))
            else:
                left_out.setdefault(Reason.NO_RESULT, []).append(str(row.number))
        except RefusedError as refusal:
            problems += refusal.problems
        if len(problems) >= _MOST_PROBLEMS:
            break
    refuse_any(problems)
    return lines


def _matches(roles: Roles, lines: list[Line]) -> list[list[Line]]:
    is_numbered = bool(having(roles, Role.MATCH, Role.DEAL))
    if is_row_per_player(roles):
        lines = joining.players_joined(lines)
        if not is_numbered:
            _refuse_lone_players(lines)
        if not having(roles, Role.DEAL):
            return [[line] for line in lines]
    if not is_numbered:
        return [[line] for line in lines]
    same_sides = not having(roles, Role.PLAYER, Role.MATCH)
    return list(joining.deals_joined(lines, same_sides=same_sides))


def _refuse_lone_players(lines: list[Line]) -> None:
    """Unless one person keeps only their own scores, the rows have been joined wrongly."""
    alone = [line for line in lines if len(line.entries) == 1]
    if alone and len({entry.side for line in lines for entry in line.entries}) > 1:
        why = Text("Nobody else is in this match. Add a column with each match’s number.")
        raise row_refused(alone[0].row.number, why)


def _results(matches: list[list[Line]], roles: Roles, left_out: LeftOut) -> Iterator[OldResult]:
    winner = next(iter(having(roles, Role.WINNER)), None)
    if winner and is_row_per_player(roles) and winner.mostly(flag_in):
        winner = None  # Each row has said it of its own player.
    needs_places = bool(having(roles, Role.PLACE))
    for lines in matches:
        result = result_of(lines, winner)
        if needs_places and not any(entry.place for entry in lines[-1].entries):
            left_out.setdefault(Reason.NO_PLACE, []).append(str(result.number))
        elif result.totals is None and result.winners is None:
            left_out.setdefault(Reason.NO_RESULT, []).append(str(result.number))
        else:
            yield result


def _refuse_hidden_summaries(table: Table, roles: Roles, lines: list[Line]) -> None:
    if having(roles, Role.DEAL):  # Every row has shown a deal's number.
        return
    players, dates = having(roles, Role.PLAYER), having(roles, Role.DATE)
    wordless = [
        column.index
        for column in having(roles, Role.IGNORED, Role.MATCH)
        if column.index < players[0].index and (not column.heading or column.holds_numbers)
    ]

    def figures(line: Line) -> Figures:
        cells, points = line.row.cells, {entry.column: entry.points for entry in line.entries}
        return Figures(
            line.row,
            totals=[points.get(column.index) for column in players],
            is_dated=line is lines[0] or any(cells[column.index] for column in dates),
            has_stray_words=any(cells[at] and not is_numeric(cells[at]) for at in wordless),
        )

    if lines[0].entries[0].points is not None:
        refuse_hidden_summaries([*map(figures, lines)], (dates or table.columns)[0].index)
