"""Keeping SQLite from handing out an id again after a migration.

Alembic changes a table by rebuilding it. The new one would lack AUTOINCREMENT, and its counter
would start from the highest id that is left.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Inspector, Table, event

_COUNTING = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"


@contextmanager
def ids_kept(connection: Connection) -> Iterator[None]:
    """Run migrations in this block, inside their transaction."""
    if connection.dialect.name != "sqlite":
        yield
        return

    def reflect_autoincrement(inspector: Inspector, table: Table, _column: object) -> None:
        """SQLAlchemy doesn't reflect this option. Alembic copies it once it is there."""
        if inspector.bind is connection and table.name in _counting_tables(connection):
            table.dialect_options["sqlite"]["autoincrement"] = True

    before = _counters(connection)
    event.listen(Table, "column_reflect", reflect_autoincrement)
    try:
        yield
    finally:
        event.remove(Table, "column_reflect", reflect_autoincrement)
    after = _counters(connection)
    for name in _counting_tables(connection):
        if before.get(name, 0) > after.get(name, 0):
            connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            connection.exec_driver_sql(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", (name, before[name])
            )


def _counting_tables(connection: Connection) -> list[str]:
    return list(connection.exec_driver_sql(_COUNTING).scalars())


def _counters(connection: Connection) -> dict[str, int]:
    """The highest id that each table has handed out."""
    if not _counting_tables(connection):  # Then SQLite has no table of counters either.
        return {}
    rows = connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")
    return {row.name: row.seq for row in rows}
