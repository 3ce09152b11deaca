"""Ids for deals and sides, and a mark for each state of a match"""

import secrets
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_matches = sa.table(
    "matches",
    sa.column("id"),
    sa.column("mark"),
    *(sa.column(name, sa.JSON()) for name in ("deals", "deal_ids", "side_ids")),
)
_changes = sa.table(
    "changes",
    *map(sa.column, ("id", "match_id", "kind", "number", "token", "deal_id", "target", "after")),
)


def upgrade() -> None:
    op.add_column("matches", sa.Column("mark", sa.Text()))
    op.add_column("matches", sa.Column("deal_ids", sa.JSON()))
    op.add_column("matches", sa.Column("side_ids", sa.JSON()))
    op.execute("ALTER TABLE matches DROP COLUMN moves")
    for name in ("deal_id", "target", "after"):
        op.add_column("changes", sa.Column(name, sa.Text()))

    connection = op.get_bind()
    last_sides = sa.text("SELECT match_id, MAX(side) FROM seats GROUP BY match_id")
    last_side = {row[0]: row[1] for row in connection.execute(last_sides)}
    logs = defaultdict(list)
    for row in connection.execute(sa.select(_changes).order_by(_changes.c.id)):
        logs[row.match_id].append(row)
    matches, changes = [], []
    for match_id, deals in connection.execute(sa.select(_matches.c.id, _matches.c.deals)):
        deal_ids = [f"d{index + 1}" for index in range(len(deals))]
        side_ids = [f"s{side + 1}" for side in range(last_side[match_id] + 1)]
        mark = secrets.token_hex(4)
        matches.append({"row": match_id, "mark": mark, "deal_ids": deal_ids, "side_ids": side_ids})
        changes += _with_ids(logs[match_id], deal_ids)
    for table, rows in ((_matches, matches), (_changes, changes)):
        if rows:
            connection.execute(table.update().where(table.c.id == sa.bindparam("row")), rows)


def _with_ids(log: list[Any], deal_ids: list[str]) -> list[dict[str, Any]]:
    """Undo the log line by line, to find which deal had each line's number at the time."""
    ids, rows = list(deal_ids), []
    put_back: dict[str, str] = {}
    for ordinal, line in reversed(list(enumerate(log))):
        index, is_removal = line.number - 1, line.kind == "removed"
        ids += [f"gone{ordinal}-{n}" for n in range(len(ids), line.number - is_removal)]
        if is_removal:
            ids.insert(index, put_back.get(f"put-back-{ordinal}", f"gone{ordinal}"))
        row = {"row": line.id, "deal_id": ids[index], "target": None, "after": None}
        if is_removal:
            row["after"] = ids[index - 1] if index else ""
        elif line.kind == "unstepped":
            row["target"] = (line.token or "").removeprefix("undo")
        elif line.kind in ("added", "inserted"):
            put_back[line.token] = ids.pop(index)
        rows.append(row)
    return rows
