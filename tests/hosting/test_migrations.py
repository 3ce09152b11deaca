import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from scorepad.club import schema
from scorepad.club.database import Base, db
from scorepad.demo.group import add_demo_group
from scorepad.hosting.settings import StartError
from scorepad.hosting.storage.database_file import examine
from tests.support.api import Api
from tests.support.matches import document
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


def test_no_id_is_used_again_after_a_migration_that_rebuilds_a_table(with_data, release):
    site, _ = with_data
    newest = text("SELECT max(id) FROM matches")
    with app_for(site).app_context():
        deleted = db.session.scalar(newest)
        db.session.execute(text(f"DELETE FROM matches WHERE id = {deleted}"))
        db.session.commit()
    release()
    app = app_for(site)
    Api.for_new_group(app).start(document())
    with app.app_context():
        assert db.session.scalar(newest) == deleted + 1


@pytest.mark.only_on("sqlite")
def test_every_table_with_an_id_has_autoincrement_after_the_migrations(app):
    with app.app_context():
        made = dict(db.session.execute(text("SELECT name, sql FROM sqlite_master")).all())
    with_ids = [name for name, table in Base.metadata.tables.items() if "id" in table.columns]
    assert "matches" in with_ids
    assert [name for name in with_ids if "AUTOINCREMENT" not in made[name]] == []


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("backup_dir", ["backups", "secret-key/unplugged"])
def test_a_migration_is_preceded_by_a_backup_even_if_their_folder_is_gone(
    with_data, release, backup_dir
):
    site, _ = with_data
    folder, head = Path(site["SCOREPAD_DATA_DIR"]), ScriptDirectory(schema.MIGRATIONS).get_heads()
    release()
    app_for(site | {"SCOREPAD_BACKUP_DIR": str(folder / backup_dir)})
    [before] = folder.glob("backups/*-before-upgrade.sqlite3")
    assert ([examine(before).revision], examine(before).matches > 7) == (head, True)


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
