"""Seasons, draws, imports that can be undone, and winners by hand"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _points_to(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete="CASCADE")


def _create_for_groups(table: str, *rest: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        *rest,
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
        _points_to(table, "group_id", "groups"),
        sqlite_autoincrement=True,
    )


def _index(table: str, column: str, unique: bool = False) -> None:
    op.create_index(op.f(f"ix_{table}_{column}"), table, [column], unique=unique)


def upgrade() -> None:
    # Filled in at start-up, when matches of an older scoring version are replayed.
    op.add_column("matches", sa.Column("totals", sa.JSON(none_as_null=True)))
    op.add_column(
        "matches", sa.Column("lowest_wins", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("matches", sa.Column("feats", sa.JSON(none_as_null=True)))
    op.add_column("matches", sa.Column("named_winners", sa.JSON(none_as_null=True)))
    op.add_column("groups", sa.Column("restoring_since", sa.DateTime()))
    _index("groups", "restoring_since")
    _add_seasons()
    _add_draws()
    _add_imports()


def _add_seasons() -> None:
    _create_for_groups(
        "seasons",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("since", sa.Date()),
        sa.Column("until", sa.Date()),
        sa.Column("game", sa.Text()),
        sa.Column("title", sa.Text()),
        sa.Column("rank_by", sa.Text(), nullable=False),
        sa.Column("best_days", sa.Integer()),
        sa.Column("min_played", sa.Integer()),
        sa.Column("token", sa.Text()),
    )
    _index("seasons", "group_id")


def _add_draws() -> None:
    _create_for_groups(
        "draws",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("token", sa.Text()),
        sa.Column("request_digest", sa.Text()),
        sa.UniqueConstraint("group_id", "token", name=op.f("uq_draws_group_id_token")),
    )
    op.create_table(
        "attendances",
        sa.Column("draw_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("sat_out", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("draw_id", "player_id", name=op.f("pk_attendances")),
        _points_to("attendances", "draw_id", "draws"),
        _points_to("attendances", "player_id", "players"),
    )
    _index("attendances", "player_id")
    op.add_column("matches", sa.Column("draw_id", sa.Integer()))
    op.add_column("matches", sa.Column("table_number", sa.Integer()))
    op.add_column("matches", sa.Column("table_key", sa.Text()))
    _index("matches", "draw_id")
    _give_each_match_a_key()
    _index("matches", "table_key", unique=True)
    op.create_index(op.f("ix_matches_group_id_version"), "matches", ["group_id", "version"])


def _give_each_match_a_key() -> None:
    connection = op.get_bind()
    ids = connection.scalars(sa.text("SELECT id FROM matches"))
    if keys := [{"id": each, "key": secrets.token_hex(16)} for each in ids]:
        connection.execute(sa.text("UPDATE matches SET table_key = :key WHERE id = :id"), keys)


def _add_imports() -> None:
    _create_for_groups(
        "imports",
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("headings", sa.Text()),
        sa.Column("choices", sa.JSON(), nullable=False),
        sa.Column("pending", sa.Boolean(), nullable=False),
    )
    _index("imports", "group_id")
    op.add_column("players", sa.Column("import_id", sa.Integer()))
    op.add_column("matches", sa.Column("import_id", sa.Integer()))
    _index("matches", "import_id")
