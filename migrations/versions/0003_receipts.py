"""Receipts, so that a form that comes twice has one effect"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("location", sa.Text(), nullable=False),
        sa.Column("messages", sa.JSON(), nullable=False),
        sa.Column("new_key", sa.Text()),
        sa.PrimaryKeyConstraint("request", name=op.f("pk_receipts")),
    )
    op.create_index(op.f("ix_receipts_sender"), "receipts", ["sender"])
    op.create_index(op.f("ix_receipts_at"), "receipts", ["at"])
