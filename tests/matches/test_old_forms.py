"""The deal forms of earlier releases, which named deals by number and sides by seat."""

import json

import pytest

from tests.support.api import Api
from tests.support.phone import Phone
from tests.support.releases import SECOND_RELEASE, every_release
from tests.support.site import app_for


@pytest.fixture
def app(new_site, release):
    return app_for(release.fill(new_site()))


def queued_in(release):
    stored = release.read("phone.json")
    return [
        json.loads(queued) for key, queued in stored.items() if key.startswith("scorepad:deal:")
    ]


@every_release
def test_an_old_form_is_refused_with_a_page_that_makes_its_tab_reload(app, release):
    named = release.answers["named"].values()
    sendable = [
        queued for queued in queued_in(release) if queued["number"] and queued["match"] in named
    ]
    assert sendable
    phone, api = Phone(app), Api(app, release.key)
    token = phone.open(release.match_url("draft")).inputs()["csrf_token"]
    before = api("GET /matches").json
    for queued in sendable:
        ending = f"/{queued['kind']}" if queued["kind"] in ("insert", "remove") else ""
        url = f"/g/{release.key}/matches/{queued['match']}/deals/{queued['number']}{ending}"
        page = phone.post(url, dict(queued["fields"]) | {"csrf_token": token})
        assert page.status == 409
        assert "Scorepad has been updated" in page.text
        assert page.html.select_one("#page[data-release][data-match]:not([data-stored])")
    assert api("GET /matches").json == before


@pytest.mark.parametrize("release", [SECOND_RELEASE], ids=["7900581"])
def test_an_old_correction_finds_its_deal_and_players_after_both_have_moved(app, release):
    phone, url = Phone(app), release.match_url("correction")
    queued = next(queued for queued in queued_in(release) if url.endswith(queued["match"]))
    typed = dict(queued["fields"])  # Kari 5 and Ola 6, in place of deal 1.
    forgotten = {"entry": "points", "points-0": "2", "points-1": "9"}
    phone.open(f"{url}/deals/1/insert").press("Save deal", forgotten)
    seats = phone.open(url).follow("Menu").follow("Change who played")
    match = seats.press("Save", {"seat-0": "Ola", "seat-1": "Kari"})
    assert match.totals == [9 + 3, 2 + 8]

    found = phone.open(f"{url}/deals/1/as-action", query_string=typed | {"kind": queued["kind"]})
    sent = {
        "deal_action": found.response.json["action"],
        "csrf_token": match.inputs()["csrf_token"],
    }
    assert phone.post(f"{url}/deals", typed | sent).totals == [9 + 6, 2 + 5]
