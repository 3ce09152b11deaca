"""Phones that follow a match share one drawing of it, and nothing that is personal or outdated."""

from unittest.mock import patch

import flask
import pytest
from flask import template_rendered
from sqlalchemy import update

from scorepad.groups.operations import find_group
from scorepad.screen.view import View
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Match
from tests.support.phone import Phone


@pytest.fixture
def scored(phone):
    """The scorer's page of a match under way."""
    return phone.start().save_points(9, 7)


@pytest.fixture
def watched(app, scored):
    """The address of the same match with the link to watch, which one phone has opened."""
    key = scored.url.split("/")[2]
    with app.app_context():
        url = scored.url.replace(key, find_group(key).view_key)
    Phone(app).open(url)
    return url


@pytest.fixture
def drawn(app, watched):
    names = []
    with template_rendered.connected_to(lambda _, template, **__: names.append(template.name), app):
        yield names


def test_a_match_is_drawn_once_for_all_who_watch(app, scored, watched, drawn):
    scored.save_points(4, 4)
    drawn.clear()
    assert [Phone(app).open(watched).totals for _ in range(3)] == [[13, 11]] * 3
    assert drawn == ["matches/screen.html"]


def test_a_deals_row_is_drawn_once_for_all_at_the_table(app, scored, watched):
    with patch.object(View, "remarks", autospec=True, side_effect=View.remarks) as in_each_row:
        scored.save_points(4, 4)
        pages = [Phone(app).open(url) for url in (scored.url, watched, scored.url)]
    assert in_each_row.call_count == 2
    assert [len(page.texts("#record summary")) for page in pages] == [2, 2, 2]
    assert [len(page.texts("#deal-2 a")) for page in pages] == [2, 0, 2]


def test_each_language_has_its_own_rows(scored, other_phone):
    assert scored.texts("#deal-1 summary .unseen")[0] == "Deal"
    in_norwegian = other_phone.open(scored.url).press("Norsk")
    assert in_norwegian.texts("#deal-1 summary .unseen")[0] == "Runde"


def test_each_watcher_gets_a_csrf_token_of_their_own(app, watched, drawn):
    one, other = Phone(app).open(watched), Phone(app).open(watched)
    assert drawn == []
    assert one.inputs("footer form")["csrf_token"] not in other.response.text
    assert "Kari" in other.press("Norsk").text
    assert other.reload().html.html["lang"] == "nb"
    assert one.reload().html.html["lang"] == "en"


def test_a_watcher_gets_nothing_of_the_link_to_keep_score(scored, watched, other_phone):
    scored.reload()
    assert scored.url.split("/")[2] not in other_phone.open(watched).response.text


def test_phones_that_keep_score_share_no_action_id(scored, other_phone):
    assert scored.reload().action["id"] != other_phone.open(scored.url).action["id"]


def test_a_message_is_shown_to_its_own_browser_only(app, scored, watched, other_phone):
    scored.save_points(4, 4)
    with app.test_request_context():
        flask.flash("Only for you")
        with_the_message = dict(flask.session)
    with other_phone.client.session_transaction() as session:
        session.update(with_the_message)
    assert other_phone.open(watched).texts("#flashes") == ["Only for you"]
    assert Phone(app).open(watched).texts("#flashes") == [""]


def test_a_watcher_sees_another_state_that_has_the_same_version(app, watched, other_phone):
    """As when a backup is restored, and play goes on to a version that has been drawn before."""
    other_state = update(Match).values(deals=[], deal_ids=[], mark="another")
    with app.app_context(), transaction():
        db.session.execute(other_state.where(Match.public_id == watched.split("/")[-1]))
    assert other_phone.open(watched).totals == [0, 0]


def test_a_watcher_sees_a_players_new_name(scored, watched, other_phone):
    ola = scored.phone.open(f"{scored.group_url}/players").follow("Ola")
    scored.phone.open(ola.url.removesuffix("/edit") + "/edit").press("Save", {"name": "Per"})
    assert other_phone.open(watched).texts("#board .name") == ["Kari", "Per"]
    assert scored.reload().texts("#deal-1 .lines .name") == ["Kari", "Per"]


def test_a_finished_match_is_drawn_each_time_since_it_shows_other_matches(
    app, scored, watched, drawn
):
    scored.save_points(16, 0).reload()
    drawn.clear()
    assert ["wins!" in Phone(app).open(watched).text for _ in range(2)] == [True, True]
    assert drawn == ["matches/screen.html"] * 2
