"""A club whose members have long names, on a narrow phone and on a TV."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_club_night import TV
from tests.support.api import Api
from tests.support.matches import points
from tests.support.site import app_for

NARROW = {"width": 320, "height": 664}
NAMES = [
    f"{first} {last}"
    for first in ("Per-Olof", "Ann-Christine", "Lars-Göran", "Margareta")
    for last in ("Hammarskjöld", "Söderström", "Abrahamsson")
]


@pytest.fixture
def club(server):
    return Api.for_new_group(app_for(server.environment))


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_the_ranked_figure_is_always_in_sight(open_phone, club, text):
    match = {"game": "canasta", "sides": [[name] for name in NAMES[:2]]}
    club.start(match | {"played_on": "2025-01-01", "final_totals": [5200, 4900]})
    club.start(match | {"played_on": "2025-01-02", "final_totals": [1200, 5900]})
    season = club("POST /seasons", {"name": "All", "game": "canasta", "rank_by": "average"}).json
    page = open_phone(viewport=NARROW, locale="sv-SE").page
    page.goto(f"/g/{club.key}/seasons/{season['id']}")
    page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
    expect(page.locator(".moved")).to_have_count(2)
    figure = page.locator("#standings td b").first.bounding_box()
    assert figure["x"] + figure["width"] <= NARROW["width"] - 12


def test_long_names_do_not_shrink_a_small_night_on_the_tv(open_phone, club):
    asked = {"game": "kasino", "players": NAMES, "sides": 2, "team_size": 2}
    for match in club("POST /draws", asked).json["matches"]:
        club(f"PUT /matches/{match['id']}/deals/1", points(16, 3))
    page = open_phone(viewport=TV).page
    page.goto(f"/g/{club.group['view_key']}/night?day={match['played_on']}")
    room = page.locator("#room")
    expect(room).to_be_in_viewport(ratio=1)
    assert room.evaluate("(room) => parseFloat(getComputedStyle(room).fontSize)") > 32


def test_a_face_stays_beside_its_name_and_an_option_on_one_line(open_phone, club):
    club("POST /draws", {"game": "kasino", "players": NAMES, "sides": 2, "team_size": 2})
    page = open_phone(viewport=NARROW, locale="sv-SE").page
    page.goto(f"/g/{club.key}/draws/new")
    face, name = (each.bounding_box() for each in page.locator(".person > span > *").all()[-6:-4])
    assert face["x"] + face["width"] <= name["x"]
    page.goto(f"/g/{club.key}/night")
    assert page.locator(".warning code").evaluate("(code) => code.getClientRects().length") == 1
