import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from click.testing import CliRunner
from sqlalchemy import text

from scorepad.app import close_app
from scorepad.cli import main
from scorepad.core.resources import MIGRATIONS
from scorepad.demo.group import add_demo_group
from scorepad.hosting.backups.database_file import examine
from scorepad.hosting.errors import StartError
from scorepad.hosting.settings import Settings
from scorepad.storage import schema
from scorepad.storage.database import Base, db
from tests.support.api import Api
from tests.support.matches import document
from tests.support.releases import FIRST_RELEASE
from tests.support.site import app_for

# On SQLite this rebuilds the table, which with foreign keys on would delete seats and logs.
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", {head!r}

def upgrade():
    with op.batch_alter_table("matches") as matches:
        matches.alter_column("first_dealer", type_=sa.BigInteger)
    {ending}
"""


@contextmanager
def running(site):
    app = app_for(site)
    try:
        yield app
    finally:
        close_app(app)


def revision_of(site):
    return schema.stored_revision(Settings.from_environment(site).database_url)


@pytest.fixture
def with_data(new_site):
    """A site with a history, and a check that all of it is still there."""
    site = new_site()
    with running(site) as app:
        with app.app_context():
            key = add_demo_group(8).edit_key
        before = Api(app, key)("GET /export").json
    return site, lambda: Api(app_for(site), key)("GET /export").json == before


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a later release, which has one more migration."""

    def release(ending=""):
        head = ScriptDirectory(MIGRATIONS).get_current_head()
        later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        migration = LATER_MIGRATION.format(head=head, ending=ending)
        (later / "versions/9000_later.py").write_text(migration)
        monkeypatch.setattr(schema, "MIGRATIONS", later)

    return release


def test_each_migrations_file_is_named_for_its_revision_and_sorts_in_order():
    scripts = list(ScriptDirectory(MIGRATIONS).walk_revisions())
    names = [Path(script.path).name.partition("_")[0] for script in scripts]
    assert [script.revision for script in scripts] == names == sorted(names, reverse=True)
    assert all(name.isdecimal() for name in names)


def test_the_migrations_give_the_tables_of_the_models(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_a_migration_that_rebuilds_a_table_keeps_all_data(with_data, release):
    site, is_whole = with_data
    release()
    assert is_whole()
    with app_for(site).app_context():
        assert db.session.scalar(text("SELECT version_num FROM alembic_version")) == "9000"


def test_no_id_is_used_again_after_a_migration_that_rebuilds_a_table(with_data, release):
    site, _ = with_data
    newest = text("SELECT max(id) FROM matches")
    with running(site) as app, app.app_context():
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
@pytest.mark.parametrize("backup_dir", ["backups", "unplugged"])
def test_a_migration_is_preceded_by_a_backup_even_if_their_folder_is_gone(
    with_data, release, backup_dir
):
    site, _ = with_data
    folder, head = Path(site["SCOREPAD_DATA_DIR"]), ScriptDirectory(MIGRATIONS).get_heads()
    release()
    app_for(site | {"SCOREPAD_BACKUP_DIR": str(folder / backup_dir)})
    [before] = folder.glob("backups/*-before-upgrade.sqlite3")
    assert ([examine(before).revision], examine(before).matches > 7) == (head, True)


@pytest.mark.only_on("sqlite")
def test_no_upgrade_goes_ahead_without_a_backup(with_data, release, monkeypatch):
    site, is_whole = with_data
    (Path(site["SCOREPAD_DATA_DIR"]) / "backups").write_text("not a folder")
    release()
    with pytest.raises(StartError, match=r"no backup could be made.*\nCan't write to"):
        app_for(site)
    monkeypatch.undo()
    assert is_whole()


@pytest.mark.only_on("sqlite")
def test_nothing_upgrades_the_database_until_an_older_server_has_stopped(with_data, release):
    site, _ = with_data
    with running(site):
        before = revision_of(site)
        release()
        refused = CliRunner(env=site).invoke(main, ["groups"])
        assert (refused.exit_code, "older Scorepad is running" in refused.stderr) == (1, True)
        with pytest.raises(StartError, match="older Scorepad is running"):
            app_for(site)
        assert revision_of(site) == before
    assert CliRunner(env=site).invoke(main, ["groups"]).exit_code == 0
    assert revision_of(site) == "9000"


def test_a_command_leaves_the_upgrade_to_a_server_if_an_older_one_would_not_show(new_site):
    site = FIRST_RELEASE.fill(new_site())
    refused = CliRunner(env=site).invoke(main, ["groups"])
    assert (refused.exit_code, "may still be running" in refused.stderr) == (1, True)
    assert revision_of(site) == "0001"
    with running(site):
        assert FIRST_RELEASE.key in CliRunner(env=site).invoke(main, ["groups"]).stdout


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
