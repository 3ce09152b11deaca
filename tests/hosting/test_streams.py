"""Changes are pushed, to those whose key still opens the match."""

import json
import sys

import pytest

from scorepad.groups.operations import find_group, replace_view_key
from scorepad.hosting.server.site import ChangeEvent
from scorepad.players.operations.editing import edit_player
from scorepad.players.operations.roster import players_of
from scorepad.storage.change_events import subscribe
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Match
from tests.support.api import Api
from tests.support.load import Remote
from tests.support.matches import document, points
from tests.support.season import play
from tests.support.server import Server, linux_only
from tests.support.site import app_for
from tests.support.streams import Follower

# The slow check would hide a change event that never came.
ONLY_BY_CHANGE_EVENTS = (
    *(sys.executable, "-c"),
    "from scorepad.hosting.server import streams; streams._CHECK_EVERY = 999; "
    "from scorepad.cli import main; main()",
)


@pytest.fixture(scope="module")
def server(new_site):
    with Server(new_site(), ONLY_BY_CHANGE_EVENTS) as server:
        yield server


def follow(remote, match, key=None):
    return Follower(remote.server, f"/api/v1{match}/events", key or remote.key)


def test_a_program_gets_the_version_at_once_and_at_each_change_until_a_discard(server):
    remote = Remote(server)
    match, other = remote.endless_match(), remote.endless_match()
    follower = follow(remote, match, remote.view_key)
    assert follower.reply.headers.get_content_type() == "text/event-stream"
    assert follower.next_version() == 1
    for number in (1, 2):
        remote(f"PUT {other}/deals/{number}", points(1, 2))
        remote(f"PUT {match}/deals/{number}", points(1, 2))
        assert follower.next_version() == number + 1
    remote(f"DELETE {match}", headers={"If-Match": '"3"'})
    assert follower.next_version() is None


def test_a_stream_takes_the_key_of_its_own_group(server):
    remote, stranger = Remote(server), Remote(server)
    match = remote.endless_match()
    assert [follow(remote, match, key).reply.status for key in ("x", stranger.key)] == [401, 404]
    assert Follower(server, f"/g/{stranger.key}{match}/events").reply.status == 404


def test_a_groups_stream_tells_of_new_matches_and_of_deals_in_any(server):
    remote = Remote(server)
    follower = Follower(server, f"/g/{remote.view_key}/events")
    empty = follower.next_version()
    match = remote.endless_match()
    started = follower.next_after(empty)
    remote(f"PUT {match}/deals/1", points(1, 2))
    assert len({empty, started, follower.next_after(started), None}) == 4


def test_a_replaced_links_streams_end_even_if_another_process_replaced_it(new_site):
    with Server(site := new_site()) as server, app_for(site).app_context():
        remote = Remote(server)
        match = remote.endless_match()
        paths = [f"/g/{remote.view_key}{match}/events", f"/g/{remote.view_key}/events"]
        shut_out = [follow(remote, match, remote.view_key), *(Follower(server, p) for p in paths)]
        editor = follow(remote, match)
        known = [follower.next_version() for follower in (*shut_out, editor)]
        replace_view_key(find_group(remote.key), remote.key)
        assert list(map(Follower.next_after, shut_out, known)) == [None] * 3
        remote(f"PUT {match}/deals/1", points(1, 2))
        assert editor.next_version() == 2


def test_change_event_comes_at_the_commit_and_never_of_what_is_undone(group):
    match, heard = play(group, "2025-01-01", "Kari Ola", points(1, 2)), []
    with subscribe(db.engine, heard.append):
        with pytest.raises(ZeroDivisionError), transaction():  # noqa: PT012
            group.name = "Undone"
            db.session.flush()
            raise ZeroDivisionError
        with transaction():
            db.session.get_one(Match, match.id).version += 1
            db.session.flush()
            assert set(heard) <= {ChangeEvent()}
        assert set(heard) - {ChangeEvent()} == {ChangeEvent(group.id, match.id)}
        heard.clear()
        edit_player(players_of(group.id)[0], "Karin", 0, None, retired=False)
        assert ChangeEvent() in heard


def test_past_the_limit_a_stream_ends_at_once_and_a_stop_ends_the_rest(new_site):
    with Server(new_site(MAX_STREAMS=1)) as server:
        remote = Remote(server)
        match = remote.endless_match()
        first = follow(remote, match)
        remote(f"PUT {match}/deals/1", points(1, 2))
        assert [first.next_version(), first.next_version()] == [1, 2]
        assert follow(remote, match).reply.read() == b'retry: 1000\ndata: {"version": 2}\n\n'
        assert Follower(server, f"/g/{remote.key}{match}/events").reply.read() == b""
        if sys.platform == "linux":
            assert (server.stop(), first.next_version(), server.log.read_text()) == (0, None, "")


def test_under_any_wsgi_server_a_program_gets_one_event_and_asks_again(api):
    reply = api(f"GET {api.start(document())}/events")
    retry, data, _ = reply.text.splitlines()
    assert (retry, json.loads(data.removeprefix("data:"))) == ("retry: 1000", {"version": 1})


@linux_only
@pytest.mark.only_on("postgresql")
def test_processes_hear_of_each_others_changes_also_after_a_restart(new_site, postgres):
    site = new_site()
    with Server(site, ONLY_BY_CHANGE_EVENTS) as one, Server(site, ONLY_BY_CHANGE_EVENTS) as other:
        remote = Remote(one)
        match = remote.endless_match()
        follower = Follower(other, f"/api/v1{match}/events", remote.key)
        assert follower.next_version() == 1
        for number in (1, 2, 3):
            if number == 2:
                postgres.crash()
                postgres.start()
            assert remote(f"PUT {match}/deals/{number}", points(1, 2))[0] == 201
            assert follower.next_version() == number + 1
        Api(app_for(site), remote.key)(f"PUT {match}/deals/4", points(1, 2))  # As under gunicorn.
        assert follower.next_version() == 5
    assert "Traceback" not in other.log.read_text()
