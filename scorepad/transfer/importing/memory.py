"""What an import remembers: for the next sheet with the same headings, and for being undone."""

from collections.abc import Mapping

from pydantic import BaseModel, ValidationError

from scorepad.club.imports import imports_of
from scorepad.club.models import Import
from scorepad.transfer.spreadsheet.columns import Column, Role
from scorepad.transfer.spreadsheet.guessing import Guesses
from scorepad.transfer.spreadsheet.headings import Kind
from scorepad.transfer.spreadsheet.table import Table


class Memory(BaseModel):
    roles: dict[int, Role] = {}  # By position among the table's columns.
    left_out: list[str] = []  # Headings.
    joined: list[str] = []  # Spellings that became aliases.


def memory_of(record: Import) -> Memory:
    try:
        return Memory.model_validate(record.choices)
    except ValidationError:  # A restored file can hold anything there.
        return Memory()


def remembered_roles(group_id: int, table: Table) -> dict[Column, Role]:
    for record in imports_of(group_id):
        if record.headings and record.headings == table.headings:
            roles = memory_of(record).roles
            return {column: roles[at] for at, column in enumerate(table.columns) if at in roles}
    return {}


def roles_to_remember(
    table: Table, chosen: Mapping[Column, Role], roles: Guesses
) -> dict[int, Role]:
    """Other guesses are made afresh: a column that is empty today may hold a player next time.

    Whether rows are deals must not change as the sheet grows, or they would all come in again.
    """
    return {
        position: role
        for position, column in enumerate(table.columns)
        if (role := roles[column]) and (column in chosen or column.kind in (Kind.DEAL, Kind.ROUND))
    }
