"""Joins a table that is kept in parts, such as a worksheet for each year.

The parts may have different players, so their columns are matched by heading.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scorepad.core.problems import RefusedError
from scorepad.core.values import fold_name
from scorepad.transfer.operations.game_names import games_mentioned
from scorepad.transfer.operations.old_results import Origin
from scorepad.transfer.operations.spreadsheet.cells import MAX_CELLS, TOO_BIG
from scorepad.transfer.operations.spreadsheet.dates import readings
from scorepad.transfer.operations.spreadsheet.headings import (
    Kind,
    Row,
    kind_of,
    likely_header,
    without_period,
)

# The kinds of column that one part may have and another lack.
_OPTIONAL = {None, Kind.DAG, Kind.NOBODY, Kind.SCORE}


class Part(NamedTuple):
    above: list[Row]
    header: Row
    rows: list[Row]


def parts_of(first: Part, origin: Origin) -> tuple[list[Part], list[str]]:
    """Split the rows below the first headings. Also return the worksheets that are left out.

    Those have another layout, have a title about something else, or share a day with an
    earlier one and so may be an extract of it.
    """
    by_worksheet: dict[str, list[Row]] = {}
    for row in first.rows:
        by_worksheet.setdefault(origin.find(row.number)[0], []).append(row)
    own_rows = by_worksheet.pop(origin.find(first.header.number)[0], [])
    parts, unlike = list(_under_new_headings(first._replace(rows=own_rows))), []
    days = _days_in(own_rows) if by_worksheet else set()
    for name, rows in by_worksheet.items():
        part = _with_headings(rows)
        if part and _goes_on(first, part, name) and days.isdisjoint(its := _days_in(part.rows)):
            days |= its
            parts += _under_new_headings(part)
        else:
            unlike.append(name)
    return parts, unlike


def _with_headings(rows: list[Row]) -> Part | None:
    number = likely_header(rows)
    at = next((at for at, row in enumerate(rows) if row.number == number), None)
    return None if at is None else Part(rows[:at], rows[at], rows[at + 1 :])


def _goes_on(first: Part, later: Part, worksheet: str) -> bool:
    """Whether a later worksheet has the first one's layout, and no title about something else."""
    if _layout(later.header) != _layout(first.header):
        return False
    if games := games_mentioned(" ".join(row.text for row in later.above)):
        known = games_mentioned(" ".join([worksheet, *(row.text for row in first.above)]))
        return not games.isdisjoint(known)
    ours, theirs = (
        {without_period(row.text) for row in part.above if _is_a_title(row)} - {""}
        for part in (first, later)
    )
    return bool(ours & theirs) or not (ours and theirs)


def _under_new_headings(whole: Part) -> Iterator[Part]:
    """Split where the date's heading comes again, unless a title says that it is another matter."""
    dates = {cell for cell in whole.header.cells if kind_of(cell) is Kind.DATE}
    subjects = {"", *(without_period(row.text) for row in whole.above)}
    part = whole._replace(rows=[])
    for before, row in pairwise([whole.header, *whole.rows]):
        if not dates.isdisjoint(row.cells) and _layout(row) == _layout(whole.header):
            titles = [before] if part.rows and _is_a_title(before) else []
            if all(without_period(title.text) in subjects for title in titles):
                yield part._replace(rows=part.rows[: len(part.rows) - len(titles)])
                part = Part(titles, row, [])
                continue
        part.rows.append(row)
    yield part


def _days_in(rows: list[Row]) -> set[str]:
    return {cell for cell in {cell for row in rows for cell in row.cells} if readings(cell)}


def _is_a_title(row: Row) -> bool:
    return len(row.where()) == 1 and not row.where(readings)


def _layout(header: Row) -> set[Kind | None]:
    return {kind_of(header.cells[at]) for at in header.where()} - _OPTIONAL


def joined(parts: list[Part]) -> tuple[Row, list[Row]]:
    """Return headings for all the parts, and their rows with each cell under its heading."""
    first = parts[0]
    if all(part.header.cells == first.header.cells for part in parts):
        return first.header, [row for part in parts for row in part.rows]
    headings: dict[object, str] = {}
    places = [_places(part) for part in parts]
    for part, its_places in zip(parts, places, strict=True):
        for key, at in its_places.items():
            headings.setdefault(key, part.header.cells[at])
    if len(headings) * sum(len(part.rows) + 1 for part in parts) > MAX_CELLS:
        raise RefusedError(TOO_BIG)
    rows = []
    for part, its_places in zip(parts, places, strict=True):
        came_from = [its_places.get(key) for key in headings]
        for row in part.rows:
            cells = ["" if at is None else row.cells[at] for at in came_from]
            rows.append(Row(row.number, cells, came_from))
    return Row(first.header.number, [*headings.values()]), rows


def _places(part: Part) -> dict[object, int]:
    """Return the index of each column in use, by a key that is the same in every part."""
    seen: Counter[object] = Counter()
    places: dict[object, int] = {}
    for at, heading in enumerate(part.header.cells):
        if heading or any(row.cells[at] for row in part.rows):
            name = Kind.DATE if kind_of(heading) is Kind.DATE else fold_name(heading) or at
            places[name, seen[name]] = at
            seen[name] += 1
    return places
