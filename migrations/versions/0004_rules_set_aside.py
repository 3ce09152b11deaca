"""The rules that playing on replaced"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("rules_set_aside", sa.JSON(none_as_null=True)))
