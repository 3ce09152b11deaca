"""What it takes for several phones to keep one score, and a latecomer's starting total"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("matches", sa.Column("moves", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("starting_totals", sa.JSON(none_as_null=True)))
    op.add_column("changes", sa.Column("sender", sa.Text()))
