"""One code moves a phone's groups to a new phone."""

import logging
from datetime import timedelta
from functools import partial
from urllib.parse import urlsplit

import pytest

from scorepad.groups.operations import create_group, replace_edit_key
from scorepad.storage import handovers
from scorepad.storage.models import utc_now
from tests.support.phone import Phone
from tests.support.races import at_once
from tests.support.site import app_for, environment_for

ADD = "to this phone"
USED, EXPIRED = ["This code has been used."], ["This code has expired."]


def visit(phone, *keys):
    for key in keys:
        phone.client.get(f"/g/{key}/share")


def new_keys(count):
    return [create_group().edit_key for _ in range(count)]


def keys_of(phone):
    with phone.client.session_transaction() as session:
        return session.get("keys", [])


def code_on(phone):
    return urlsplit(phone.open("/new-phone").press("Show").html.find(id="link")["value"]).path


@pytest.fixture
def code(phone, group):
    visit(phone, group.edit_key)
    return code_on(phone)


def test_the_new_phone_gets_the_old_ones_links_and_no_more(phone, other_phone, group):
    watched = create_group("Klubben")
    visit(phone, watched.view_key, group.edit_key)
    offer = phone.open("/").follow("Move to a new phone")
    assert offer.texts(".handed li") == ["Hytta To keep score", "Klubben To watch"]
    assert not offer.html.select(".qr")
    front = other_phone.open(code_on(phone)).press("Add 2 groups")
    assert front.texts("#flashes p") == ["2 groups are now on this phone."]
    assert keys_of(other_phone) == keys_of(phone) == [group.edit_key, watched.view_key]


def test_the_new_phone_keeps_its_groups_and_the_better_of_two_links(phone, other_phone, group):
    other, own = create_group(), create_group()
    visit(phone, group.view_key, other.edit_key)
    visit(other_phone, group.edit_key, other.view_key, own.view_key)
    other_phone.open(code_on(phone)).press(ADD)
    assert set(keys_of(other_phone)) == {group.edit_key, other.edit_key, own.view_key}


def test_thirty_groups_join_thirty_and_any_more_push_none_out(app, phone, other_phone, group):
    given, own = new_keys(30), new_keys(30)
    visit(phone, *given)
    visit(other_phone, *own)
    other_phone.open(code_on(phone)).press(ADD)
    assert set(keys_of(other_phone)) == {*given, *own}
    assert len(other_phone.client.get_cookie("scorepad").value) < 3000

    visit(third := Phone(app), group.edit_key)
    assert "no room for 1 more group." in other_phone.open(code_on(third)).press(ADD).text
    assert set(keys_of(other_phone)) == {*given, *own}


def test_a_link_that_is_replaced_meanwhile_is_not_handed_on(other_phone, group, code):
    replace_edit_key(group, group.edit_key)
    front = other_phone.open(code).press(ADD)
    assert front.texts("#flashes p") == ["1 link had been replaced, and was not handed on."]
    assert keys_of(other_phone) == []


def test_opening_the_code_spends_nothing_and_reveals_nothing(app, phone, other_phone, group, code):
    preview = Phone(app)
    page = preview.open(code)
    assert not any(each in page.response.text for each in (group.edit_key, group.name))
    assert page.response.headers["Cache-Control"] == "no-store"
    assert page.response.headers["Referrer-Policy"] == "same-origin"
    assert "expired" in preview.post(code, {}).text
    assert phone.open(code).html.select(".qr")
    other_phone.open(code).press(ADD)
    assert (keys_of(preview), keys_of(other_phone)) == ([], [group.edit_key])


def test_of_two_phones_one_gets_the_groups_and_the_other_is_told(app, phone, code):
    buttons = [partial(Phone(app).open(code).press, ADD) for _ in range(2)]
    first, second = sorted(at_once(*buttons), key=lambda page: page.status)
    assert (len(keys_of(first.phone)), keys_of(second.phone)) == (1, [])
    assert second.texts("main > .warning") == USED
    assert phone.open("/new-phone/code").texts("main > .notice") == USED


def test_after_a_lost_reply_a_second_tap_or_a_new_scan_ends_well(other_phone, group, code):
    page = other_phone.open(code)
    form, taps_again, scans_again = page.inputs("main form"), other_phone.twin(), other_phone.twin()
    page.press(ADD)
    taps_again.post(code, form)
    scans_again.open(code).press(ADD)
    assert keys_of(taps_again) == keys_of(scans_again) == [group.edit_key]


def test_an_app_with_no_address_bar_takes_the_code_as_a_pasted_link(other_phone, group, code):
    other_phone.open("/").press("Open", {"link": f"http://localhost{code}"}).press(ADD)
    assert keys_of(other_phone) == [group.edit_key]


def test_a_code_expires_on_both_phones(monkeypatch, phone, other_phone, code):
    assert 0 < int(phone.open("/new-phone/code").response.headers["Refresh"]) <= 600
    page = other_phone.open(code)
    for module in ("models", "handovers"):
        later = f"scorepad.storage.{module}.utc_now"
        monkeypatch.setattr(later, lambda: utc_now() + timedelta(minutes=10))
    assert page.press(ADD).texts("main > .warning") == EXPIRED
    assert keys_of(other_phone) == []
    assert phone.open("/new-phone/code").texts("main > .notice") == EXPIRED


def test_a_new_code_ends_the_last_one(phone, other_phone, code):
    assert code_on(phone) != code
    for ended in (code, "/new-phone/%00"):
        assert other_phone.open(ended).texts("main > .warning") == EXPIRED


def test_old_codes_are_cleared_out(monkeypatch, code):
    monkeypatch.setattr(handovers, "utc_now", lambda: utc_now() + timedelta(days=2))
    handovers.begin_handover("another browser", [])
    assert handovers.find_handover(code.rpartition("/")[2]) is None


def test_another_server_process_takes_the_code(tmp_path):
    old, new = (Phone(app_for(environment_for(tmp_path))) for _ in range(2))
    old.start()
    new.open(code_on(old)).press(ADD)
    assert len(keys_of(new)) == 1
    assert keys_of(new) == keys_of(old)


def test_the_code_is_blanked_in_logs(caplog, code):
    logging.getLogger("gunicorn.access").warning("GET %s", code)
    assert caplog.messages == ["GET /new-phone/KEY"]
