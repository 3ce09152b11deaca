"""Keeping SQLite from handing out an id again after a migration.

Alembic changes a table by rebuilding it. The new one would lack AUTOINCREMENT, and its counter
would start from the highest id that is left.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Table, event

_REBUILT = "_alembic_tmp_"
_COUNTING = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
_HAND_OVER = "INSERT INTO sqlite_sequence SELECT ?, seq FROM sqlite_sequence WHERE name = ?"


@contextmanager
def ids_kept(connection: Connection) -> Iterator[None]:
    def is_rebuilt_and_counts(table: Table, used: Connection) -> bool:
        if used is not connection or used.dialect.name != "sqlite":
            return False
        counting = used.exec_driver_sql(_COUNTING).scalars()
        return table.name in [_REBUILT + name for name in counting]

    def keep_counting(table: Table, used: Connection, **_: object) -> None:
        if is_rebuilt_and_counts(table, used):
            table.dialect_options["sqlite"]["autoincrement"] = True

    def hand_over_counter(table: Table, used: Connection, **_: object) -> None:
        if is_rebuilt_and_counts(table, used):
            used.exec_driver_sql(_HAND_OVER, (table.name, table.name.removeprefix(_REBUILT)))

    event.listen(Table, "before_create", keep_counting)
    event.listen(Table, "after_create", hand_over_counter)
    try:
        yield
    finally:
        event.remove(Table, "before_create", keep_counting)
        event.remove(Table, "after_create", hand_over_counter)
