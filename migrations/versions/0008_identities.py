"""Ids for deals and sides, and a mark for each state of a match"""

import secrets
from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from scorepad.storage.older_logs import ids_for_log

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
        log = logs[match_id]
        for line, ids in zip(log, ids_for_log(log, deal_ids), strict=True):
            changes.append({"row": line.id, **ids})
    for table, rows in ((_matches, matches), (_changes, changes)):
        if rows:
            connection.execute(table.update().where(table.c.id == sa.bindparam("row")), rows)
