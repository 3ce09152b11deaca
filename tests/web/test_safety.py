"""What every page does to keep keys secret and users' text harmless."""

import pytest

from scorepad.groups.operations import edit_group
from scorepad.groups.routes import group
from scorepad.house_rules.operations import save_rule_set
from scorepad.storage.models import RuleSet
from tests.support.matches import points
from tests.support.phone import Phone
from tests.support.routes import addresses, furnished_group
from tests.support.season import play
from tests.support.site import app_for

MARKUP = "\"'><blink/onx=1>%(x)s{{7*7}}"


@pytest.fixture
def pages(app, phone):
    """Every page of a group in which all that a user can name is markup."""
    with app.app_context():
        group, ids = furnished_group()
        edit_group(group, MARKUP, "UTC")
        rule_set = RuleSet(group_id=group.id, game="kasino", preset="swedish")
        save_rule_set(rule_set, MARKUP, {}, make_default=True)
        rules = {"title": MARKUP, "target": 5}
        deal = points(5, 1, note=MARKUP)
        match = play(group, "2025-02-01", f"{MARKUP} Ola", deal, game="pad", rules=rules)
        ids |= {"match_id": match.public_id, "player_id": match.seats[0].player_id}
    urls = ["/", *addresses(app, "GET", group.edit_key, ids | {"rule_set_id": rule_set.id})]
    return [phone.open(url) for url in urls]


def html_of(pages):
    return [page for page in pages if page.response.mimetype == "text/html"]


def test_names_and_notes_stay_text_in_pages_and_charts(pages):
    assert sum(MARKUP in page.text for page in html_of(pages)) > 15
    assert [page.url for page in html_of(pages) if page.html.select("blink, [onx]")] == []


def test_a_groups_name_cannot_leave_the_file_name_of_a_download(api, phone):
    phone.open(f"{api.group['url']}settings").press("Save", {"name": 'Å"; x=\r\nSet-Cookie: a'})
    headers = phone.client.get(f"{api.group['url']}data/export.json").headers
    assert headers["Content-Disposition"].startswith('attachment; filename="A\\"; x= Set-Cookie: a')


def test_every_page_forbids_inline_script_and_has_none(pages):
    for page in html_of(pages):
        assert page.response.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in page.response.headers["Content-Security-Policy"]
        assert not page.html.select("script:not([src]), style, [style], [onclick]"), page.url


def test_a_groups_pages_are_neither_indexed_nor_named_to_other_sites(pages):
    assert {page.response.headers["X-Robots-Tag"] for page in pages[1:]} == {"noindex"}
    assert {page.response.headers["Referrer-Policy"] for page in html_of(pages)} == {"same-origin"}


def test_keys_are_128_random_bits(group):
    assert len(bytes.fromhex(group.edit_key)) == len(bytes.fromhex(group.view_key)) == 16
    assert group.edit_key != group.view_key


def test_a_crash_is_logged_without_the_key(app, api, phone, monkeypatch, caplog):
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    monkeypatch.setattr(group, "current_group", lambda: int(api.key + "?"))
    assert phone.open(api.group["url"]).errors == ["Something went wrong on the server."]
    assert "Exception on /g/KEY/" in caplog.text
    assert "Traceback" in caplog.text
    assert api.key not in caplog.text


def test_a_public_address_gives_the_links_secure_cookies_and_the_only_trusted_host(new_site):
    client = Phone(app_for(new_site(PUBLIC_URL="https://scores.example.org:8443"))).client
    front = client.get("https://scores.example.org:8443/")
    assert "Secure; HttpOnly" in front.headers["Set-Cookie"]
    assert client.post("/api/v1/groups", json={}).json["url"].startswith("https://scores.example")
    assert client.get("https://elsewhere.test/").status_code == 400
