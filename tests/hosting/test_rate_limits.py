import pytest

from scorepad.web.rate_limits import IMPORTS, NEW_GROUPS
from tests.support.api import Api, outcome
from tests.support.matches import document, points
from tests.support.phone import Phone
from tests.support.site import app_for


@pytest.fixture
def app(new_site):
    return app_for(new_site(RATE_LIMITS="on", PROXIES=1))


def test_new_groups_are_limited_for_each_address_but_scoring_is_not(app, api):
    made = [api("POST /groups", {}) for _ in range(NEW_GROUPS.amount)]
    assert [outcome(reply) for reply in made[-2:]] == [201, (429, "rate_limited")]
    assert 0 < int(made[-1].headers["Retry-After"]) <= 3601
    refused = Phone(app).start("Kari", "Ola")
    assert (refused.status, refused.inputs("main form")["seat-0"]) == (429, "Kari")
    assert Phone(app).open("/new-group").press("Make the group").status == 429
    assert outcome(api("POST /groups", {}, headers={"X-Forwarded-For": "192.0.2.7"})) == 201
    match = api.start(document(game="pad"))
    assert {outcome(api(f"PUT {match}/deals/{n}", points(1, 2))) for n in range(1, 70)} == {201}


def test_every_way_of_importing_shares_one_limit(app, api):
    assert {api("POST /import", {}).status_code for _ in range(IMPORTS.amount)} == {422}
    assert api("POST /import", {}).status_code == 429
    assert Phone(app).open("/restore").press("Restore", {"file": b"{}"}).status == 429
    assert Phone(app).open(f"{api.group['url']}data/import").press("Show what").status == 429


def test_a_forwarded_address_counts_only_behind_a_proxy(new_site):
    api = Api(app_for(new_site(RATE_LIMITS="on")))
    for number in range(NEW_GROUPS.amount + 1):
        last = api("POST /groups", {}, headers={"X-Forwarded-For": f"192.0.2.{number}"})
    assert last.status_code == 429
