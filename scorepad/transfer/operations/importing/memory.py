"""What an import remembers: for the next sheet with the same headings, and for being undone."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ValidationError

from scorepad.core.problems import RefusedError
from scorepad.games.registry import GAMES
from scorepad.storage.models import Import
from scorepad.transfer.operations.importing.storing import imports_of
from scorepad.transfer.operations.spreadsheet.cells import Cells
from scorepad.transfer.operations.spreadsheet.description import Description, RowIs, read_use
from scorepad.transfer.operations.spreadsheet.headings import Kind
from scorepad.transfer.operations.spreadsheet.table import Table, find_table

_MOST_TABLES = 4  # Ways of finding the table in one sheet that are tried.


class Memory(BaseModel):
    """The user's choices for one import, as stored in `Import.choices`."""

    transposed: bool | None = None
    header: int | None = None
    rows: RowIs | None = None
    roles: dict[int, str] = {}  # By position among the table's columns.
    deals: Literal["points", "totals"] | None = None
    accepted: list[str] = []
    game: str = ""
    rules: dict[str, str] = {}
    left_out: list[str] = []  # Headings.
    joined: list[str] = []  # Spellings that became aliases.


def memory_of(record: Import) -> Memory:
    try:
        return Memory.model_validate(record.choices)
    except ValidationError:  # A restored file can hold anything there.
        return Memory()


def recall(group_id: int, cells: Cells, said: Description) -> tuple[Table, Description]:
    """Find the sheet's table, and the answers from the latest import with the same headings."""
    table = find_table(cells, said)
    tables: dict[object, Table] = {}
    for record in imports_of(group_id):
        memory = memory_of(record)
        layout = memory.transposed, memory.header
        may_try = said.header is None and said.transposed is None and len(tables) < _MOST_TABLES
        if record.headings != table.headings and may_try and any(layout) and layout not in tables:
            tables[layout] = table
            with suppress(RefusedError):
                tables[layout] = find_table(cells, Description(*layout))
        for each in (table, tables.get(layout, table)):
            if record.headings and record.headings == each.headings:
                return each, _described(memory, each)
    return table, Description()


def _described(memory: Memory, table: Table) -> Description:
    uses = {c.index: read_use(memory.roles.get(at, "")) for at, c in enumerate(table.columns)}
    return Description(
        transposed=memory.transposed,
        rows=memory.rows,
        columns={index: use for index, use in uses.items() if use},
        deals=memory.deals,
        accepted=frozenset(memory.accepted),
        game=memory.game if memory.game in GAMES else "",
        rules=memory.rules,
    )


def together(earlier: Description, said: Description) -> Description:
    """Merge two descriptions. What is `said` now overrides what was said `earlier`."""
    chooser = said if said.game else earlier
    return replace(
        said,
        transposed=earlier.transposed if said.transposed is None else said.transposed,
        rows=said.rows or earlier.rows,
        columns={**earlier.columns, **said.columns},
        deals=said.deals or earlier.deals,
        accepted=said.accepted | earlier.accepted,
        game=chooser.game,
        rules=chooser.rules,
    )


def to_remember(table: Table, said: Description, proposal: Description) -> Memory:
    """Return the answers to store for the next sheet with these headings.

    Proposed roles are not stored, since a column that is empty today may hold a player next time.
    The exception is a deal or round column. If its role changed as the sheet grew, all the rows
    would be imported again.
    """
    roles = {
        position: str(proposal.columns[column.index])
        for position, column in enumerate(table.columns)
        if column.index in said.columns
        or (column.kind in (Kind.DEAL, Kind.ROUND) and column.values)
    }
    answers = {key: getattr(said, key) for key in ("transposed", "rows", "deals", "game", "rules")}
    return Memory(**answers, header=proposal.header, roles=roles, accepted=sorted(said.accepted))
