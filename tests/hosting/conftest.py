import sqlite3
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner

from scorepad.app import close_app
from scorepad.cli import main
from tests.support.api import Api
from tests.support.matches import document, points
from tests.support.site import app_for, environment_for


class Home:
    """A Scorepad on SQLite, as its host sees it."""

    def __init__(self, folder):
        self.folder, self.database = folder, folder / "scorepad.sqlite3"
        self.environment = environment_for(folder)

    def command(self, *arguments):
        return CliRunner(env=self.environment).invoke(main, list(map(str, arguments)))

    @contextmanager
    def running(self):
        app = app_for(self.environment)
        try:
            yield app
        finally:
            close_app(app)

    def play(self, app):
        """A new group with one match."""
        api = Api.for_new_group(app)
        api.match = api.start(document(points(8, 4)))
        return api

    def backups(self):
        return sorted(self.folder.glob("backups/*"))

    def overwrite_index(self):
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'ix_seats_player_id'"
        with closing(sqlite3.connect(self.database)) as connection:
            [page] = connection.execute(query).fetchone()
        with self.database.open("rb+") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)


@pytest.fixture
def home(tmp_path):
    (tmp_path / "Åsas data").mkdir()
    return Home(tmp_path / "Åsas data")


@pytest.fixture
def played(home):
    """A stopped Scorepad, with one match and a backup of it."""
    with home.running() as app:
        home.key = home.play(app).key
    with home.running():
        return home
