"""A table's key keeps score in its own match, and finds nothing else at any route."""

import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from scorepad.api.routing import OPERATIONS, Key
from scorepad.groups.operations import admit, delete_group, find_group
from scorepad.matches.operations import matches
from scorepad.matches.operations.ending import start_rematch
from scorepad.players.operations.editing import add_player
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Match, utc_now
from scorepad.web.access import OPEN_TO_TABLES
from tests.support.api import Api, outcome
from tests.support.matches import document, points
from tests.support.releases import FIRST_RELEASE
from tests.support.routes import addresses, furnished_group
from tests.support.season import play
from tests.support.site import app_for

OPEN_IN_THE_API = {"get_match", "follow_match", "amend_match", "save_deal", "remove_deal"}


class Club:
    """A table's match, and all that its phone must never come to know."""

    def __init__(self, finished):
        self.group, self.ids = furnished_group()
        self.match = matches.find_match(self.group, self.ids["match_id"])
        self.other = play(self.group, "2025-01-02", "Zacharias Ola", points(16, 2))
        add_player(self.group, "Xenia")
        others = [self.other]
        if finished:
            matches.amend_match(self.match, {"ended": "counted"})
            others.append(start_rematch(self.group, self.match))
        self.key = self.match.table_key
        self.url = f"/g/{self.key}/matches/{self.match.public_id}"
        self.secrets = [self.group.edit_key, self.group.view_key, "Zacharias", "Xenia"]
        self.secrets += [each for match in others for each in (match.table_key, match.public_id)]

    def revealed_by(self, reply):
        sent = reply.text + str(reply.headers)
        return [secret for secret in self.secrets if secret in sent]


@pytest.fixture(params=["under way", "finished"])
def club(app, request):
    with app.app_context():
        return Club(request.param == "finished")


@pytest.fixture
def csrf(phone):
    return {"csrf_token": phone.open("/").inputs("#setup")["csrf_token"]}


def key_in(link):
    return link.split("/")[4]


def endpoint_of(app, url, method="GET"):
    return app.url_map.bind("localhost").match(url.partition("?")[0], method)[0]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_only_the_listed_pages_open_and_none_reveals_more(app, phone, club, csrf, method):
    opened = set()
    for url in addresses(app, method, club.key, club.ids):
        reply = phone.client.open(url, method=method, data=csrf)
        assert not club.revealed_by(reply), url
        if reply.status_code not in (403, 404):
            opened.add(endpoint_of(app, url, method))
    assert len(opened) > 5
    assert opened <= OPEN_TO_TABLES | {"live.version", "live.match_events"}
    with phone.client.session_transaction() as cookie:
        assert "keys" not in cookie


def test_every_page_that_is_listed_is_about_one_match(app):
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint in OPEN_TO_TABLES]
    assert {rule.endpoint for rule in rules} == OPEN_TO_TABLES
    assert all("match_id" in rule.arguments for rule in rules)


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_another_match_is_not_found(app, phone, club, csrf, method):
    ids = club.ids | {"match_id": club.other.public_id}
    urls = list(addresses(app, method, club.key, ids, needing={"match_id"}))
    assert {phone.client.open(url, method=method, data=csrf).status_code for url in urls} == {404}


def test_a_tables_pages_offer_only_what_its_key_opens(app, phone, club):
    phone.open(f"/g/{club.group.edit_key}/")  # What the browser remembers changes nothing.
    waiting, seen = [club.url], {club.url}
    for url in waiting:
        page = phone.open(url)
        assert page.status == 200, url
        assert not club.revealed_by(page.response), url
        for form in page.html.select("main form[action^='/g/']"):
            assert endpoint_of(app, form["action"], "POST") in OPEN_TO_TABLES, url
        links = {link["href"] for link in page.html.select("[href^='/g/']")} - seen
        seen |= links
        waiting += links
    assert len(seen) > 5
    for kind in ("watch", "score"):
        assert not club.revealed_by(phone.open(f"{club.url}/share?link={kind}").response)


def test_every_operation_checks_a_tables_key_a_view_key_and_an_outsiders(app, club):
    outsider, own = Api.for_new_group(app), club.match.public_id
    table, watcher = Api(app, club.key), Api(app, club.group.view_key)
    for operation, view in OPERATIONS:
        if operation.key is Key.NONE:
            continue
        path = re.sub(r"<(?!id>)[^>]+>", "1", operation.path)
        request = f"{operation.method} {path}".replace("<id>", own)
        assert Api(app, "0" * 32)(request).status_code == 401, request
        assert (watcher(request).status_code == 403) == (operation.key is Key.EDIT), request
        assert operation.key is Key.EDIT or operation.method == "GET", request
        assert club.key not in watcher(request).text, request
        assert (table(request).status_code != 403) == (view.__name__ in OPEN_IN_THE_API), request
        assert not club.revealed_by(table(request)), request
        assert not club.revealed_by(outsider(request)), request
        if own in request:
            assert outsider(request).status_code == 404, request
            assert table(request.replace(own, club.other.public_id)).status_code == 404, request


def test_no_page_shows_a_watcher_a_tables_key(app, phone, club):
    for url in addresses(app, "GET", club.group.view_key, club.ids):
        for query in ("", "?link=table"):
            assert club.key not in phone.open(url + query).response.text, url


def test_a_table_saves_corrects_and_ends_its_match_in_the_api_but_changes_no_setting(app, api):
    match = api.start(document())
    table = Api(app, key_in(api(f"GET {match}").json["score_url"]))
    assert "score_url" not in table(f"PUT {match}/deals/1", points(8, 3)).json
    assert table(f"PUT {match}/deals/1", points(3, 8), version=2).json["version"] == 3
    for setting in ({"rules": {"target": 5}}, {"played_on": "2020-01-01"}):
        assert outcome(table(f"PATCH {match}", setting, version=3)) == (403, "table_only")
    ended = table(f"PATCH {match}", {"ended": "counted"}, version=3)
    assert ended.json["result"]["winners"] == [1]


def leave_for(app, club, **time):
    with app.app_context():
        db.session.get_one(Match, club.match.id).changed_at = utc_now() - timedelta(**time)
        db.session.commit()


def test_a_day_after_its_match_last_changed_a_tables_key_only_watches(app, phone, club, csrf):
    leave_for(app, club, hours=24, minutes=1)
    for url in addresses(app, "POST", club.key, club.ids, needing={"match_id"}):
        assert phone.client.post(url, data=csrf).status_code == 403, url
    table, match = Api(app, club.key), f"/matches/{club.match.public_id}"
    version = table(f"GET {match}").json["version"]
    for request, body in (
        (f"PATCH {match}", {"named_winners": [1]}),
        (f"PUT {match}/deals/1", points(1, 9)),
        (f"DELETE {match}/deals/1", None),
    ):
        assert outcome(table(request, body, version=version)) == (403, "table_closed")
    page = phone.open(club.url)
    assert "stops keeping score" in page.text
    assert not page.html.select("main form[method=post]")


def test_each_change_gives_a_tables_key_another_day(app, club):
    leave_for(app, club, hours=23, minutes=59)
    table, match = Api(app, club.key), f"/matches/{club.match.public_id}"
    assert outcome(table(f"PUT {match}/deals/1", points(1, 9), version=club.match.version)) == 200
    with app.app_context():
        assert utc_now() - db.session.get_one(Match, club.match.id).changed_at < timedelta(hours=1)


def test_a_rematch_or_a_rescoring_does_not_wake_an_old_tables_key(app, club):
    with app.app_context():
        matches.amend_match(db.session.get_one(Match, club.match.id), {"ended": "counted"})
    leave_for(app, club, days=2)
    with app.app_context():
        match = db.session.get_one(Match, club.match.id)
        start_rematch(club.group, match)
        match.scoring_version = 0
        matches.rescore_outdated_matches()
        assert not admit(club.key).can_score


def test_a_match_from_before_an_upgrade_counts_from_the_day_it_was_played(new_site):
    with app_for(FIRST_RELEASE.fill(new_site())).app_context():
        oldest = db.session.scalars(select(Match).order_by(Match.played_on)).first()
        assert oldest.changed_at.date() == oldest.played_on + timedelta(days=1)


def test_a_match_shares_a_link_that_keeps_score_there(phone, other_phone):
    share = phone.start().follow("Invite").follow("For this match only")
    page = other_phone.open(share.html.select_one("#link")["value"]).save_points(8, 3)
    assert page.totals == [8, 3]
    assert other_phone.open(f"{page.url}/version").response.text == "2"
    assert "Kari wins" in page.follow("Menu").press("End it").text
    refused = other_phone.open(f"{page.group_url}/")
    assert refused.errors == ["This link only keeps score in one match. Ask for the group’s link."]
    assert refused.follow("Back to the match").totals == [8, 3]


def test_replacing_the_link_to_keep_score_replaces_every_tables_key(app, phone, api):
    match = api.start(document())
    old = api(f"GET {match}").json["score_url"]
    phone.open(f"/g/{api.key}/share").press("Replace the link to watch")
    assert phone.open(old).status == 200
    replaced = phone.open(f"/g/{api.key}/share").press("Replace the link to keep score")
    assert phone.open(old).status == phone.open(f"{old}/version").status == 404
    assert Api(app, key_in(old))(f"GET {match}").status_code == 401
    editor = Api(app, replaced.group_url.removeprefix("/g/"))
    assert phone.open(editor(f"GET {match}").json["score_url"]).status == 200


def test_a_tables_key_follows_its_match_into_no_other_group(app, phone, api):
    match = api(f"GET {api.start(document())}").json
    phone.open(Api.for_new_group(app).group["url"])
    move = phone.open(f"{match['url']}/move")
    target = move.html.select_one("[name=target]")["value"]
    assert move.press("Move", {"target": target}).totals == [0, 0]
    assert phone.open(match["score_url"]).status == 404


def test_a_deleted_group_lets_no_table_in(app, phone, club):
    with app.app_context():
        delete_group(find_group(club.group.edit_key))
    page = phone.open(club.url)
    assert (page.status, club.revealed_by(page.response)) == (410, [])
    assert Api(app, club.key)(f"GET /matches/{club.match.public_id}").status_code == 401


def test_a_tables_key_opens_nothing_once_its_group_is_past_bringing_back(app, phone, club):
    with app.app_context(), transaction():
        find_group(club.group.edit_key).deleted_at = utc_now() - timedelta(days=31)
    assert phone.open(club.url).status == 404


def test_a_tables_key_is_blanked_in_the_log(app, club, caplog):
    app.logger.error("Exception on %s", club.url)
    assert f"/g/KEY/matches/{club.match.public_id}" in caplog.text
