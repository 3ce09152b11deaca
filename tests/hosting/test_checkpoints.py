"""A checkpoint never runs beside a commit, which can damage a database before SQLite 3.51.3."""

import shutil
import sqlite3
from contextlib import closing

from sqlalchemy import text

from scorepad.hosting.backups.database_file import WAL_LIMIT, checkpoint, examine, wal_of
from scorepad.storage.database import db, transaction


def test_a_checkpoint_runs_only_when_nobody_is_writing(played, tmp_path):
    def matches_in_the_file_alone_after_a_checkpoint():
        checkpoint(played.database)
        return examine(shutil.copyfile(played.database, tmp_path / "copy")).matches

    with played.running() as app, closing(sqlite3.connect(played.database)) as writer:
        played.play(app)
        writer.execute("BEGIN IMMEDIATE")
        assert matches_in_the_file_alone_after_a_checkpoint() == 1
        writer.rollback()
        assert matches_in_the_file_alone_after_a_checkpoint() == 2


def test_the_wal_stays_small_without_sqlites_own_checkpoints(home):
    with home.running() as app, app.app_context():
        assert db.session.scalar(text("PRAGMA wal_autocheckpoint")) == 0
        sizes = []
        for number in range(12):
            with transaction():
                db.session.execute(text(f"CREATE TABLE t{number} AS SELECT zeroblob(1500000)"))
            sizes.append(wal_of(home.database).stat().st_size)
    assert WAL_LIMIT < max(sizes) < 2 * WAL_LIMIT
