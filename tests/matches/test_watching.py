"""What has been taken away is only for those who keep score."""

import re

import pytest

from scorepad.api.routing import OPERATIONS
from scorepad.matches.operations import deals, matches
from scorepad.matches.operations.versions import match_to_follow, versions_of
from scorepad.screen.actions import action_at
from tests.support.api import Api
from tests.support.matches import points
from tests.support.routes import addresses, furnished_group
from tests.support.season import correct, play


@pytest.fixture
def club(app):
    with app.app_context():
        yield furnished_group()


def all_that_is_read(app, phone, key, ids):
    """Every page and every answer of the API, as one text."""
    pages = [
        phone.client.get(url + query).text
        for url in addresses(app, "GET", key, ids)
        for query in ("", "?discarded=1&undone=gone")
    ]
    paths = [each.path.replace("<id>", ids["match_id"]) for each, _ in OPERATIONS]
    answers = [Api(app, key)(f"GET {re.sub('<[^>]+>', '1', path)}").text for path in paths]
    return " ".join(pages + answers)


def test_a_watcher_finds_no_trace_of_a_discarded_match(app, phone, club):
    group, ids = club
    match = play(group, str(group.today()), "Kari Ola", points(8, 3, note="Ola cheated"))
    matches.discard_match(match)
    own = ids | {"match_id": match.public_id}
    for url in addresses(app, "GET", group.view_key, own, needing={"match_id"}):
        assert phone.client.get(url).status_code in (403, 404), url
    assert match.public_id not in all_that_is_read(app, phone, group.view_key, ids)
    assert "Discarded" not in phone.open(f"/g/{group.view_key}/history").text
    assert "Ola cheated" in phone.open(f"/g/{group.edit_key}/matches/{match.public_id}").text


def test_a_watchers_stream_ends_when_the_match_is_discarded(group):
    match = play(group, "2025-01-02", "Kari Ola", points(8, 3))
    watching, scoring = (
        match_to_follow(key, match.public_id)[0] for key in (group.view_key, group.edit_key)
    )
    assert versions_of([watching, scoring]).keys() == {watching, scoring}
    matches.discard_match(match)
    assert versions_of([watching, scoring]).keys() == {scoring}


def test_a_watcher_reads_no_note_that_was_removed_or_corrected_away(app, phone, club):
    group, ids = club
    noted = points(8, 3, note="Ola cheated"), points(2, 9, note="Kari wept")
    match = play(group, "2025-01-02", "Kari Ola", *noted)
    correct(match, 1, points(8, 3))
    deals.perform(match, action_at(deals.state_of(match), "remove", 2))
    watched = all_that_is_read(app, phone, group.view_key, ids | {"match_id": match.public_id})
    assert "Deal 2 was removed" in watched
    assert not re.search("cheated|wept", watched)
    log = phone.open(f"/g/{group.edit_key}/matches/{match.public_id}/log")
    assert log.texts(".note") == ["Kari wept", "Ola cheated"]
