"""The front page, a group's home and settings, and the players' help page."""

import pytest


@pytest.fixture
def home(phone):
    return phone.open(phone.start().group_url + "/")


def link_on(page):
    return page.html.select_one("#link")["value"]


def test_a_group_gets_its_browsers_time_zone_and_a_name(phone):
    match = phone.start(time_zone="Europe/Stockholm")
    settings = phone.open(match.group_url + "/").follow("Settings")
    assert settings.inputs("main form")["time_zone"] == "Europe/Stockholm"
    assert settings.press("Save", {"name": "Stugan"}).texts("h1") == ["Stugan"]


@pytest.mark.parametrize("link", ["To watch", "To keep score"])
def test_a_replaced_link_is_shut_out_at_once(home, other_phone, link):
    share = home.follow("Invite").follow(link)
    assert other_phone.open(link_on(share)).status == 200
    replaced = share.press(f"Replace the link {link.lower()}")
    assert other_phone.open(link_on(share)).status == 404
    assert "Your groups" not in other_phone.open("/").text
    assert other_phone.open(link_on(replaced)).status == 200


def test_the_groups_first_form_does_not_lead_to_a_replaced_link(phone):
    front = phone.open("/")
    first = front.press("Start the match")
    replaced = phone.open(first.group_url + "/share?link=score").press("Replace both")
    assert front.press("Start the match").group_url != replaced.group_url


def test_a_view_link_never_replaces_an_edit_link(phone, home):
    phone.open(link_on(home.follow("Invite")))
    assert phone.start().group_url == home.group_url


def test_a_link_made_on_localhost_uses_the_address_that_phones_can_reach(app, home, monkeypatch):
    on_lan = []
    monkeypatch.setitem(app.config, "URLS_FOR_PHONES", lambda: on_lan)
    assert "only on this computer" in home.follow("Invite").text
    on_lan.append("http://laptop.test:8000")  # The network comes up after the server.
    assert link_on(home.follow("Invite")).startswith("http://laptop.test:8000/g/")


def test_a_deleted_group_can_be_brought_back(home):
    deleted = home.follow("Settings").press("Delete the group")
    assert (deleted.status, "30 more days" in deleted.text) == (410, True)
    assert "Under way" in deleted.press("Bring the group back").text


def test_empty_pages_say_what_to_do_next(phone, group):
    for page in ("", "standings", "history", "players", "records"):
        assert phone.open(f"/g/{group.edit_key}/{page}").texts(".empty"), page


def test_a_newcomer_is_told_what_this_is(phone):
    assert phone.open("/").texts(".felt") == ["Scorepad Keeps the score while you play cards."]


def test_the_match_in_progress_is_the_first_link_of_the_page(phone):
    match = phone.start()
    assert phone.open("/").html.select_one("main a")["href"] == match.url


def test_help_is_a_tap_away_from_a_match(phone):
    assert "Several phones" in phone.start().follow("Good to know").texts("h2")


def test_help_says_whether_the_page_can_be_closed_at_this_address(phone):
    assert "Leave the page open." in phone.open("/help").text
    assert "You can close the page" in phone.open("/help", base_url="https://localhost").text


def test_the_language_is_under_settings_for_those_who_have_them(group, phone, other_phone):
    home = phone.open(f"/g/{group.edit_key}/")
    assert "Svenska" not in home.text
    assert home.follow("Settings").press("Svenska").texts("h1") == ["Inställningar"]
    assert other_phone.open("/").press("Norsk").html.html["lang"] == "nb"
    assert other_phone.open(f"/g/{group.view_key}/").press("Svenska").html.html["lang"] == "sv"


def test_the_front_page_lists_groups_with_their_faces(group, phone):
    phone.start()
    phone.open(f"/g/{group.view_key}/")
    front = phone.open("/")
    assert front.texts(".groups a") == ["Hytta watching", "Kari & Ola"]
    assert [face["data-face"] for face in front.html.select(".groups .face")] == ["K", "O"]
