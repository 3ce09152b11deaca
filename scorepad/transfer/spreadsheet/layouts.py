"""Which layout the columns' roles make, or what keeps them from making one."""

from collections.abc import Iterator, Mapping

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet import lines
from scorepad.transfer.spreadsheet.columns import Column, Role, Roles, having
from scorepad.transfer.spreadsheet.guessing import Guesses, is_row_per_player
from scorepad.transfer.spreadsheet.headings import Kind
from scorepad.transfer.spreadsheet.lines import Reader, RolesError
from scorepad.transfer.spreadsheet.numbers import is_numeric
from scorepad.transfer.spreadsheet.own_results import is_our_own, own_side_in
from scorepad.transfer.spreadsheet.phrases import parts_of, team_in
from scorepad.transfer.spreadsheet.table import Table

ROLE_LABELS = {
    Role.DATE: Text("Date"),
    Role.MATCH: Text("Match"),
    Role.DEAL: Text("Deal"),
    Role.GAME: Text("Game"),
    Role.PLAYER: Text("Player"),
    Role.NAMES: Text("Names"),
    Role.SCORES: Text("Scores"),
    Role.WINNER: Text("Winner"),
    Role.PLACE: Text("Place"),
    Role.IGNORED: Text("Left out"),
}

NO_RESULTS = Problem("no_results", Text("The table has no row with a result."))

_MOST_ASKED = 10


def settled(table: Table, guesses: Guesses) -> Roles:
    if not table.rows:
        raise RefusedError(NO_RESULTS)
    roles = {column: role for column, role in guesses.items() if role}
    unclear = [_unclear(table, column) for column in guesses if column not in roles]
    if faults := unclear[:_MOST_ASKED] or list(_faults(roles)):
        raise RolesError(*faults)
    return roles


def needs_a_name(column: Column) -> bool:
    return not column.heading or is_numeric(column.heading)


def reader_for(table: Table, roles: Roles, names: Mapping[Column, str]) -> Reader:
    if players := having(roles, Role.PLAYER):
        unnamed = {column: "" for column in players if needs_a_name(column)}
        return lines.column_per_player(roles, table.header, {**unnamed, **names})
    if is_row_per_player(roles):
        return lines.row_per_player(roles, own_side_in if is_our_own(table) else team_in)
    columns, scores = lines.name_columns(roles), having(roles, Role.SCORES)
    has_places = len(having(roles, Role.PLACE)) == len(columns)
    if len(columns) > 1 and (len(scores) == len(columns) or (has_places and not scores)):
        return lines.paired_columns(roles, columns)
    has_lists = any(each.mostly(lambda cell: parts_of(cell)[1:]) for each in columns)
    are_lists = len(scores) == 1 and not scores[0].mostly(str.isdecimal)
    if scores and not (has_lists or are_lists):
        text = Text(
            "Columns of names: %(names)s. Columns of scores: %(scores)s. They must pair up.",
            names=", ".join(column.label for column in columns),
            scores=", ".join(column.label for column in scores),
        )
        raise RolesError(text)
    return lines.lists_in_cells(roles, columns)


def _unclear(table: Table, column: Column) -> Text:
    if table.header and not column.heading and column.holds_numbers:
        why = Text("This column has totals, but no name above them.")
    elif column.kind in (Kind.MATCH, Kind.GAME, Kind.ROUND, Kind.DEAL):
        why = Text("It is unclear whether each row is a deal or a whole match.")
    else:
        why = Text("It is unclear what this column holds.")
    named = f"{column.letter} ({column.label})" if column.heading else column.letter
    return Text("Choose a role for column %(column)s: %(why)s", column=named, why=why)


def _faults(roles: Roles) -> Iterator[Text]:
    for role in (Role.DATE, Role.DEAL, Role.GAME, Role.WINNER):
        if len(having(roles, role)) > 1:
            yield Text("Only one column can have the role “%(role)s”.", role=ROLE_LABELS[role])
    if not having(roles, Role.PLAYER, Role.NAMES):
        yield Text("No column says who played. It needs names, or whole numbers under a name.")
    elif having(roles, Role.PLAYER) and having(roles, Role.NAMES, Role.SCORES, Role.PLACE):
        yield Text("Use either a column for each player, or columns of names, scores and places.")
