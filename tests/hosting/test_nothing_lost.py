"""Many writers, and a server that is killed. `--thorough` gives the full sizes."""

import pytest

from tests.support.load import Remote, Writer, notes
from tests.support.server import Gunicorn, Server, linux_only


@pytest.fixture
def thorough(request):
    return request.config.getoption("thorough")


@pytest.fixture
def kills(request, thorough):
    return 20 if thorough else 3 if request.config.getoption("slow") else 1


def require_each_once(remote, match, writers):
    """The deals, their log and the version must all agree, or a save was only half made."""
    stored = notes(remote, match)
    assert len(set(stored)) == len(stored)
    assert set(stored) == {note for writer in writers for note in writer.acknowledged}
    assert {status for writer in writers for status in writer.statuses} <= {200, 201, 409}
    [exported] = remote("GET /export")[1]["matches"]
    assert [change["number"] for change in exported["changes"]] == [*range(1, len(stored) + 1)]
    assert remote(f"GET {match}")[1]["version"] == len(stored) + 1


@linux_only
@pytest.mark.slow
def test_32_writers_in_four_workers_each_get_every_deal_in_once(new_site, thorough):
    each = 10 if thorough else 2
    with Gunicorn(new_site()) as server:
        remote = Remote(server)
        match = remote.endless_match()
        writers = [Writer(remote, match, f"phone{number}", each) for number in range(32)]
        for writer in writers:
            writer.start()
        for writer in writers:
            writer.join()
        require_each_once(remote, match, writers)
        assert len(notes(remote, match)) == 32 * each
    assert "Traceback" not in server.log.read_text()


def test_a_killed_server_loses_no_acknowledged_deal_and_half_saves_none(new_site, kills):
    with Server(new_site()) as server:
        remotes = [Remote(server) for _ in range(6)]
        writers = [Writer(remote, remote.endless_match(), "phone", 999) for remote in remotes]
        for writer in writers:
            writer.start()
        for _ in range(kills):
            for writer in writers:
                writer.saves_another()
            server.kill()
            server.start()
        for writer in writers:
            writer.saves_another()  # So that the request which the last kill cut off is settled.
            writer.finish()
            require_each_once(writer.remote, writer.match, [writer])
