"""A log of each match's terms, its note and house rules, and when it last changed"""

import json
from datetime import UTC, datetime, time, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("matches", sa.Column("note", sa.Text()))
    op.add_column("matches", sa.Column("house_rules", sa.Text()))
    op.add_column("matches", sa.Column("totals_when_named", sa.JSON(none_as_null=True)))
    op.execute("UPDATE matches SET totals_when_named = totals WHERE named_winners IS NOT NULL")
    _add_revisions()
    _add_changed_at()
    # This is filled in at start-up, when matches of an older scoring version are replayed.
    op.add_column("seats", sa.Column("absence", sa.Text()))
    _free_moved_matches()
    _forget_unwritable_choices()


def _add_revisions() -> None:
    op.create_table(
        "revisions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_revisions")),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_revisions_match_id"), ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_revisions_match_id"), "revisions", ["match_id"])


def _add_changed_at() -> None:
    """A stored match counts as last changed at the end of the day when it was played."""
    op.add_column("matches", sa.Column("changed_at", sa.DateTime()))
    matches = sa.table(
        "matches",
        sa.column("id"),
        sa.column("played_on", sa.Date()),
        sa.column("changed_at", sa.DateTime()),
    )
    connection, now = op.get_bind(), datetime.now(UTC).replace(tzinfo=None)
    day = timedelta(days=1)
    rows = [
        {"match": match_id, "changed_at": min(datetime.combine(played_on, time()), now - day) + day}
        for match_id, played_on in connection.execute(sa.select(matches.c.id, matches.c.played_on))
    ]
    if rows:
        connection.execute(matches.update().where(matches.c.id == sa.bindparam("match")), rows)


def _free_moved_matches() -> None:
    """A match that was moved kept its old group's import, and was deleted when that was undone."""
    op.execute(
        "UPDATE matches SET import_id = NULL WHERE import_id IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM imports"
        " WHERE imports.id = matches.import_id AND imports.group_id = matches.group_id)"
    )
    op.execute(
        "UPDATE matches SET draw_id = NULL, table_number = NULL WHERE draw_id IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM draws"
        " WHERE draws.id = matches.draw_id AND draws.group_id = matches.group_id)"
    )


def _forget_unwritable_choices() -> None:
    """A lone surrogate or NaN among an import's choices kept its group from being exported."""
    imports = sa.table("imports", sa.column("id"), sa.column("choices", sa.JSON()))
    connection = op.get_bind()
    for import_id, choices in connection.execute(sa.select(imports)).all():
        try:
            json.dumps(choices, ensure_ascii=False, allow_nan=False).encode()
        except ValueError:
            connection.execute(imports.update().where(imports.c.id == import_id).values(choices={}))
