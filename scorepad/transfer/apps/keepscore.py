"""KeepScore's CSV: eight fixed columns with translated headings, and then one for each name."""

from scorepad.transfer.spreadsheet.columns import Role, Roles
from scorepad.transfer.spreadsheet.dates import readings
from scorepad.transfer.spreadsheet.numbers import is_measure, is_numeric
from scorepad.transfer.spreadsheet.table import Table

KEEPSCORE = "KeepScore"

# Its top and bottom scorers say nothing of who won, since the app doesn't know which way wins.
_FIXED = (Role.DATE, *[Role.IGNORED] * 4, Role.GAME, Role.IGNORED, Role.IGNORED)


def keepscore_roles(table: Table) -> Roles:
    """Empty if the table is not from KeepScore. Its cells tell, since its headings vary."""
    if table.header is None or len(table.columns) <= len(_FIXED):
        return {}
    start, last_change, duration, players, rounds, _, top, bottom, *_ = table.columns
    fits = (
        start is table.date_column
        and last_change.mostly(lambda cell: readings(cell, serials=True))
        and duration.mostly(is_measure)
        and players.mostly(is_numeric)
        and rounds.mostly(is_numeric)
        and not (top.holds_numbers or bottom.holds_numbers)
    )
    if not fits:
        return {}
    roles = {each: Role.PLAYER if each.holds_numbers else Role.IGNORED for each in table.columns}
    return roles | dict(zip(table.columns, _FIXED, strict=False))
