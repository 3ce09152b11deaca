"""Copies the newest keys into a restored database, so that replaced links don't work again.

This uses plain SQL, since each file may have the tables of any release.
"""

import secrets
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple


class GroupKeys(NamedTuple):
    edit: str
    view: str


class TableKey(NamedTuple):
    group: str
    key: str


class Links(NamedTuple):
    """The keys in one database, by the public ids of their groups and matches."""

    last_used: str  # When a deal or a form was last saved. Replacing a link counts as a form.
    groups: dict[str, GroupKeys]
    tables: dict[str, TableKey]


def links_in(file: Path) -> Links:
    with closing(sqlite3.connect(file)) as connection:
        groups = connection.execute("SELECT public_id, edit_key, view_key FROM groups").fetchall()
        return Links(
            _last_used(connection),
            {group: GroupKeys(edit, view) for group, edit, view in groups},
            _table_keys(connection),
        )


def _last_used(connection: sqlite3.Connection) -> str:
    times = [
        connection.execute(f"SELECT max(at) FROM {table}").fetchone()[0]
        for table in ("changes", "receipts")
        if _has_column(connection, table, "at")
    ]
    return max(map(str, filter(None, times)), default="")


def _table_keys(connection: sqlite3.Connection) -> dict[str, TableKey]:
    if not _has_column(connection, "matches", "table_key"):
        return {}
    rows = connection.execute(
        "SELECT matches.public_id, groups.public_id, table_key"
        " FROM matches JOIN groups ON groups.id = matches.group_id"
    )
    return {match: TableKey(group, key) for match, group, key in rows}


def _has_column(connection: sqlite3.Connection, table: str, column: str) -> bool:
    query = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
    return connection.execute(query, [table, column]).fetchone() is not None


def keep_newest(restored: Path, others: Sequence[Links]) -> int:
    """Give each group its keys from the database that was used last. Return how many changed.

    Of databases that were last used at the same time, the first in `others` counts.
    """
    own = links_in(restored)
    newest_first = sorted([*others, own], key=lambda links: links.last_used, reverse=True)
    newest = {
        group: next(links for links in newest_first if group in links.groups)
        for group in own.groups
    }
    renewed = [group for group, keys in own.groups.items() if newest[group].groups[group] != keys]
    with closing(sqlite3.connect(restored)) as connection, connection:
        for group in renewed:
            # Clear the token, or resending the form that made the group would reveal the new key.
            connection.execute(
                "UPDATE groups SET edit_key = ?, view_key = ?, token = NULL WHERE public_id = ?",
                [*newest[group].groups[group], group],
            )
        for match, table in own.tables.items():
            if (key := _table_key(match, own, newest[table.group])) != table.key:
                connection.execute(
                    "UPDATE matches SET table_key = ? WHERE public_id = ?", [key, match]
                )
    return len(renewed)


def _table_key(match: str, own: Links, newest: Links) -> str:
    """Return the key that a restored match should have: the newest known, or a fresh one."""
    group, key = own.tables[match]
    later = newest.tables.get(match)
    if later and later.group == group:
        return later.key
    # Moving a match replaces its key, and so does replacing the group's link to keep score.
    was_replaced = later is not None or newest.groups[group].edit != own.groups[group].edit
    return secrets.token_hex(16) if was_replaced else key
