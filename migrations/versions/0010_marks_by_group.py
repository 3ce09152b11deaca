"""An index of each group's marks, from which its version is worked out"""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.drop_index(op.f("ix_matches_group_id_version"), "matches")
    op.create_index(op.f("ix_matches_group_id_mark"), "matches", ["group_id", "mark"])
