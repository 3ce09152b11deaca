"""Tables that need no questions: KeepScore's CSV, and the CSV that Scorepad writes."""

import re
from functools import cache

from scorepad.core.text import Text
from scorepad.core.values import read_name
from scorepad.i18n.words import in_every_language
from scorepad.transfer.old_results import Side
from scorepad.transfer.spreadsheet.csv_out import DEALS_HEADER, RESULTS_HEADER
from scorepad.transfer.spreadsheet.dates import EPOCH, readings
from scorepad.transfer.spreadsheet.description import Role
from scorepad.transfer.spreadsheet.phrases import as_typed
from scorepad.transfer.spreadsheet.table import Holds, Table

KEEPSCORE = "KeepScore"

_GUEST = Text("Player %(number)s", number=1)
_TEAM_OF_GUESTS = Text("Team %(number)s", number=1)
_OWN = {
    RESULTS_HEADER: "date match game names scores place",
    DEALS_HEADER: "date match game deal names scores ignored ignored",
}
_wordings = cache(in_every_language)


def keepscore_roles(table: Table) -> list[Role]:
    """Empty for any other table. Its headings are translated, so its first eight columns tell."""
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
    """Empty unless Scorepad wrote the table."""
    headings = tuple(column.heading for column in table.columns)
    for header, roles in _OWN.items():
        if headings in zip(*map(_wordings, header), strict=True):
            return [Role(role) for role in roles.split()]
    return []


def own_side_in(cell: str) -> Side:
    """In our own files, only " & " parts a team, and guests are numbered."""
    if re.sub(r"\d+$", "1", cell) in _wordings(_TEAM_OF_GUESTS):
        return (None, None)
    return tuple(
        None if re.sub(r"\d+$", "1", name) in _wordings(_GUEST) else read_name(name)
        for name in as_typed(cell).split(" & ")
    )
