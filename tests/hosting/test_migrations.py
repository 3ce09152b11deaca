import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from scorepad.club import schema
from scorepad.club.database import Base, db
from scorepad.demo.group import add_demo_group
from scorepad.hosting.settings import StartError
from tests.support.api import Api
from tests.support.site import app_for

# On SQLite this rebuilds the table, which with foreign keys on would delete seats and logs.
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", {head!r}

def upgrade():
    with op.batch_alter_table("matches") as matches:
        matches.alter_column("first_dealer", type_=sa.BigInteger)
    {ending}
"""


@pytest.fixture
def with_data(new_site):
    """A site with a history, and a check that all of it is still there."""
    site = new_site()
    with app_for(site).app_context():
        key = add_demo_group(8).edit_key
    before = Api(app_for(site), key)("GET /export").json
    return site, lambda: Api(app_for(site), key)("GET /export").json == before


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a later release, which has one more migration."""

    def release(ending=""):
        head = ScriptDirectory(schema.MIGRATIONS).get_current_head()
        later = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (later / "versions/later.py").write_text(LATER_MIGRATION.format(head=head, ending=ending))
        monkeypatch.setattr(schema, "MIGRATIONS", later)

    return release


def test_the_migrations_give_the_tables_of_the_models(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_migration_that_rebuilds_a_table_keeps_all_data(with_data, release):
    site, is_whole = with_data
    release()
    assert is_whole()
    with app_for(site).app_context():
        assert db.session.scalar(text("SELECT version_num FROM alembic_version")) == "later"


def test_a_migration_that_fails_changes_nothing(with_data, release, monkeypatch):
    site, is_whole = with_data
    release('op.drop_table("changes"); raise KeyboardInterrupt')
    with pytest.raises(KeyboardInterrupt):
        app_for(site)
    monkeypatch.undo()
    assert is_whole()


def test_an_older_release_leaves_a_newer_database_alone(with_data, release, monkeypatch):
    site, _ = with_data
    release()
    app_for(site)
    monkeypatch.undo()
    with pytest.raises(StartError, match="newer Scorepad"):
        app_for(site)
