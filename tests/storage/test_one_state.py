"""An answer shows the database as it stood at one moment, whatever is written meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from threading import get_ident

import pytest
from sqlalchemy import event

from scorepad.api.routing import OPERATIONS, Key
from scorepad.matches.operations import history
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.matches.operations.terms import reseat
from scorepad.players.operations.editing import edit_player
from scorepad.players.operations.roster import find_player
from scorepad.storage.database import db
from tests.support.api import Api
from tests.support.matches import points, points_inputs
from tests.support.routes import addresses, furnished_group
from tests.support.season import correct


class Writer:
    """Another phone, which changes every match's seats and first deal, and a player's name."""

    def __init__(self, app):
        self.app, self.turns = app, count(1)
        with app.app_context():
            self.group, self.ids = furnished_group()
            self.engine = db.engine

    def write(self):
        turn = next(self.turns)
        with self.app.app_context():
            for match in history.newest_matches(history.Selection(self.group.id), 9):
                swapped = match.scoresheet().sides[::-1]
                reseat(match, swapped, 0, seating_of(match), points_follow=True)
                deal = points(16 if match.finished else 1, 2 + turn % 9)
                correct(match, 1, deal)
            player = find_player(self.group, self.ids["player_id"])
            edit_player(player, f"Kari {turn}", player.colour, None, retired=False)

    @contextmanager
    def cutting_in(self):
        """Write just before the second query that this thread makes."""
        reader, queries = get_ident(), count(1)

        def cut_in(_connection, _cursor, statement, *_):
            if get_ident() == reader and statement.startswith("SELECT") and next(queries) == 2:
                with ThreadPoolExecutor(1) as other_thread:
                    other_thread.submit(self.write).result()

        event.listen(self.engine, "before_cursor_execute", cut_in)
        try:
            yield
        finally:
            event.remove(self.engine, "before_cursor_execute", cut_in)

    def assert_unnoticed_by(self, read, *arguments):
        before = read(*arguments)
        with self.cutting_in():
            assert read(*arguments) == before, arguments


@pytest.fixture
def writer(app):
    return Writer(app)


def test_no_page_or_download_shows_a_change_made_while_it_is_read(app, phone, writer):
    def read(url):
        page = phone.open(url)
        return page.text if page.response.mimetype == "text/html" else page.response.data

    for url in addresses(app, "GET", writer.group.edit_key, writer.ids):
        # What a redirect leads to is a new request, and has an address of its own.
        if phone.client.get(url).status_code == 200:
            writer.assert_unnoticed_by(read, url)
    assert next(writer.turns) > 30


def test_no_answer_of_the_api_shows_a_change_made_while_it_is_read(app, writer):
    api = Api(app, writer.group.edit_key)
    for operation, _ in OPERATIONS:
        if operation.method == "GET" and operation.key is not Key.NONE:
            path = operation.path.replace("<id>", writer.ids["match_id"])
            path = path.replace("<int:season_id>", str(writer.ids["season_id"]))
            assert api(f"GET {path}").status_code == 200, path
            writer.assert_unnoticed_by(lambda path: api(f"GET {path}").data, path)
    assert next(writer.turns) > 5


def test_the_page_of_a_refused_form_shows_no_change_made_while_it_is_read(phone, writer):
    url = f"/g/{writer.group.edit_key}/matches/{writer.ids['match_id']}"
    page, details = phone.open(url), phone.open(f"{url}/seats")
    writer.assert_unnoticed_by(lambda: details.press("Save", {"first_dealer": "9"}).text)
    page = page.reload()
    writer.assert_unnoticed_by(lambda: page.press("Save deal", points_inputs("x", 1)).text)
