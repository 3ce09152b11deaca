"""Scorepad works behind a real PgBouncer, which lends out a connection for each transaction."""

from contextlib import ExitStack
from functools import partial
from queue import SimpleQueue

import pytest
from sqlalchemy import func, select

from scorepad.app import close_app
from scorepad.storage.change_events import subscribe
from scorepad.storage.database import db
from scorepad.storage.models import Group
from tests.support.api import Api
from tests.support.load import Remote, Writer, notes
from tests.support.matches import document, points
from tests.support.pgbouncer import pooled_database
from tests.support.phone import Phone
from tests.support.races import at_once
from tests.support.server import Server
from tests.support.site import app_for, environment_for
from tests.support.streams import Follower

pytestmark = pytest.mark.only_on("postgresql")


@pytest.fixture
def pool():
    return {"mode": "transaction", "size": 3}


@pytest.fixture
def site(engine, postgres, pool, tmp_path):
    with pooled_database(postgres, **pool) as url:
        yield environment_for(tmp_path, DATABASE_URL=url)


@pytest.fixture
def app(site):
    app = app_for(site)
    yield app
    close_app(app)


@pytest.fixture
def servers(site):
    """Two that start at the same moment, on a database with no tables."""
    with ExitStack() as running:
        yield at_once(*(partial(running.enter_context, Server(site)) for _ in range(2)))


def test_a_match_is_played_to_its_end_while_writers_on_two_servers_take_turns(servers):
    here, there = Remote(servers[0]), Remote(servers[1])
    there.key, endless = here.key, here.endless_match()
    writers = [Writer(remote, endless, f"w{n}", 8) for n, remote in enumerate([here, there] * 2)]
    for writer in writers:
        writer.start()
    match = f"/matches/{here('POST /matches', document())[1]['id']}"
    saved = [
        remote(f"PUT {match}/deals/{number}", points(8, 4))
        for number, remote in enumerate([here, there], start=1)
    ]
    for writer in writers:
        writer.join()

    assert [status for status, _ in saved] == [201, 201]
    assert here(f"GET {match}")[1]["result"]["winners"] == [0]
    assert set().union(*(writer.statuses for writer in writers)) <= {200, 201, 409}
    assert sorted(notes(here, endless)) == [f"w{n}-{deal}" for n in range(4) for deal in range(8)]
    assert [line for server in servers for line in server.log.read_text().splitlines()] == []


def test_a_stream_tells_of_saves_on_its_own_server_and_on_another(servers):
    here, there = Remote(servers[0]), Remote(servers[1])
    there.key, match = here.key, here.endless_match()
    follower = Follower(here.server, f"/api/v1{match}/events", here.key)
    versions = [follower.next_version()]
    for number, remote in enumerate([here, there], start=1):
        remote(f"PUT {match}/deals/{number}", points(1, 2))
        versions.append(follower.next_version())
    assert versions == [1, 2, 3]


@pytest.mark.parametrize("pool", [{"mode": "session", "size": 20}])
def test_in_session_mode_the_change_event_of_a_commit_comes_through_the_pooler(app, site):
    heard = SimpleQueue()
    with app.app_context(), subscribe(db.engine, heard.put):
        heard.get(timeout=20)  # It has begun to listen.
        Api.for_new_group(app_for(site))  # Another engine's, so only PostgreSQL can tell of it.
        assert heard.get(timeout=20).group_id == db.session.scalar(select(Group.id))


def test_a_phone_keeps_score(app):
    page = Phone(app).start().save_points(8, 4).save_points(8, 4)
    assert "wins" in page.text


def test_a_read_keeps_its_snapshot_and_leaves_it_to_no_other_transaction(app):
    count = select(func.count()).select_from(Group)
    with app.app_context():
        before = db.session.scalar(count)
        Api.for_new_group(app)
        assert (before, db.session.scalar(count)) == (0, 0)
    with app.app_context(), db.engine.connect() as connection:
        assert connection.scalar(count) == 1
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"


@pytest.mark.filterwarnings("ignore:using.*notifies:RuntimeWarning")
def test_change_event_that_the_pooler_hands_to_the_wrong_connection_does_not_pile_up(app):
    with app.app_context(), db.engine.connect() as connection:
        connection.exec_driver_sql("LISTEN scorepad")
        connection.exec_driver_sql("NOTIFY scorepad")
        connection.commit()
        driver = connection.connection.driver_connection
        assert list(driver.notifies(timeout=0)) == []
