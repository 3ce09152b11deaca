"""The public address, and a server that is closed to strangers."""

import json

import pytest

from scorepad.app import close_app
from scorepad.groups.operations import all_groups
from scorepad.web.rate_limits import PASSWORDS
from tests.support.api import Api, outcome
from tests.support.phone import Phone
from tests.support.site import app_for

PUBLIC = "https://scores.example.org"
PASSWORD = "blåbær i Mølle"


@pytest.mark.parametrize(
    ("given", "opened"),
    [
        ("HTTPS://Scores.Example.ORG:443/", PUBLIC),
        ("https://Blåbær.example", "https://xn--blbr-roah.example"),
    ],
)
def test_the_public_address_may_be_written_in_any_way(home, given, opened):
    home.environment["SCOREPAD_PUBLIC_URL"] = given
    with home.running() as app:
        made = Phone(app).client.post(f"{opened}/api/v1/groups", json={})
    assert made.json["url"].startswith(f"{opened}/g/")


@pytest.fixture(scope="module")
def public(new_site):
    return app_for(new_site(PUBLIC_URL=PUBLIC))


@pytest.mark.parametrize("plain", ["http://scores.example.org", "http://scores.example.org:8000"])
def test_plain_http_leads_to_the_same_page_at_the_public_address(public, plain):
    led = Phone(public).client.get(f"{plain}/restore?a=%C3%A5")
    assert (led.status_code, led.location) == (307, f"{PUBLIC}/restore?a=%C3%A5")


def test_a_proxy_that_hides_https_gives_no_endless_redirect(public):
    client = Phone(public).client
    assert [client.get("http://scores.example.org/").status_code for _ in range(2)] == [307, 200]
    told = {"X-Forwarded-Proto": "https"}
    assert Phone(public).client.get("http://scores.example.org/", headers=told).status_code == 200


def test_another_host_name_is_told_the_public_address(public):
    page = Phone(public).open("http://192.168.1.5:8000/g/old/")
    assert (page.status, page.labelled("a", "Open")["href"]) == (400, f"{PUBLIC}/g/old/")
    assert (
        PUBLIC
        in Phone(public).client.get("http://old.test/api/v1/games").json["errors"][0]["message"]
    )
    assert Phone(public).client.get("/", headers={"Host": "[::"}).status_code == 400
    assert Phone(public).client.get("http://127.0.0.1:8000/healthz").status_code == 200


@pytest.fixture(scope="module")
def closed(new_site):
    return app_for(new_site(PASSWORD=PASSWORD))


def groups_in(app):
    with app.app_context():
        return len(all_groups())


def test_a_first_match_asks_once_for_the_password_and_keeps_the_form(closed):
    phone, before = Phone(closed), groups_in(closed)
    wrong = phone.start("Kari", "Ola").press("Continue", {"server_password": "guessing"})
    assert (wrong.status, wrong.errors, groups_in(closed)) == (
        403,
        ["That is not the password."],
        before,
    )
    match = wrong.press("Continue", {"server_password": f"{PASSWORD} "})
    assert "Kari" in match.texts("#board")[0]
    assert phone.open("/new-group").press("Make the group", {"name": "Ours"}).status == 200

    guest = Phone(closed)
    assert guest.open(match.url).save_points(8, 4).totals == [8, 4]
    assert guest.start("Eva", "Per").group_url == match.group_url


def test_a_restore_asks_before_the_file_is_chosen(closed, api):
    export, phone = json.dumps(api("GET /export").json).encode(), Phone(closed)
    form = phone.open("/restore").press("Continue", {"server_password": PASSWORD})
    assert "is restored" in form.press("Restore", {"file": export}).text


def test_every_form_and_operation_without_a_key_is_shut_to_a_stranger(closed):
    posted_to = {rule.rule for rule in closed.url_map.iter_rules() if "POST" in rule.methods}
    client = Phone(closed).client
    answers = {url: client.post(url).status_code for url in posted_to if "<" not in url}
    # A stranger has no groups to move to a new phone.
    store_nothing = {"/language", "/open", "/new-phone", "/api/v1/score"}
    assert {url for url, status in answers.items() if status not in (401, 403)} == store_nothing


def test_a_program_sends_the_password_as_its_key(closed):
    assert outcome(Api(closed, "guessing")("POST /groups", {})) == (401, "password_needed")
    admitted = Api(closed, PASSWORD.encode().decode("latin-1"))
    export = Api(closed, admitted("POST /groups", {}).json["key"])("GET /export").json
    assert outcome(admitted("POST /import", export)) == 201


def test_a_new_password_shuts_out_who_knew_the_old_and_guesses_are_limited(new_site):
    site = new_site(PASSWORD=PASSWORD, RATE_LIMITS="on")
    phone = Phone(before := app_for(site))
    phone.open("/new-group").press("Continue", {"server_password": PASSWORD})
    close_app(before)
    phone.client.application = app = app_for(site | {"SCOREPAD_PASSWORD": "another one"})
    assert "need a password" in phone.open("/new-group").text
    guesses = [Api(app, "guess")("POST /groups", {}) for _ in range(PASSWORDS.amount + 1)]
    assert [guess.status_code for guess in (guesses[0], guesses[-1])] == [401, 429]
