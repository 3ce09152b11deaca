"""Whoever replaces a link gets the new one, whatever is lost on the way. Nobody else does."""

from datetime import timedelta

import pytest

from scorepad.groups.operations import find_group
from scorepad.storage import receipts
from scorepad.storage.database import db
from tests.support.races import at_once

REPLACE = "Replace the link to keep score"


@pytest.fixture
def share(phone, group):
    return phone.open(f"/g/{group.edit_key}/share?link=score")


def link_on(page):
    return page.html.select_one("#link")["value"]


def replaced_with_the_reply_lost(share):
    """The page that never arrived."""
    return share.phone.twin().open(share.url).press(REPLACE)


def test_a_browser_that_lost_the_reply_gets_the_new_link_by_any_way_back(phone, share):
    lost = replaced_with_the_reply_lost(share)
    assert phone.twin().open("/").follow("Hytta").group_url == lost.group_url
    assert phone.twin().open(f"{share.group_url}/history").url == f"{lost.group_url}/history"
    assert link_on(share.reload()) == link_on(lost)
    assert link_on(share.press(REPLACE)) == link_on(lost)
    assert phone.open("/").text.count("Hytta") == 1


def test_once_the_new_link_has_arrived_only_the_old_share_page_leads_to_it(phone, share):
    replaced = share.press(REPLACE)
    phone.open(f"{replaced.group_url}/players").press("Add", {"name": "Kari"})
    assert link_on(share.reload()) == link_on(replaced)
    assert phone.open(link_on(share)).status == 404


def test_another_browser_gets_nothing_even_with_the_very_same_form(share, other_phone):
    theirs = other_phone.open(share.url)
    share.press(REPLACE)
    assert theirs.reload().status == theirs.press(REPLACE).status == 404
    same_form = share.inputs("main form:has([value=score])")
    assert other_phone.post(f"{share.group_url}/share/replace", same_form).status == 404
    assert "Hytta" not in other_phone.open("/").text


def test_a_repeat_does_not_lead_past_someone_elses_later_replacement(share, other_phone):
    lost = replaced_with_the_reply_lost(share)
    other_phone.open(lost.url).press(REPLACE)
    assert share.press(REPLACE).status == share.reload().status == 404
    assert "Hytta" not in share.phone.open("/").text


def test_the_old_link_leads_nowhere_once_the_receipt_has_expired(share, monkeypatch):
    replaced_with_the_reply_lost(share)
    monkeypatch.setattr(receipts, "KEPT_FOR", timedelta(0))
    assert share.reload().status == 404


def test_of_two_phones_that_replace_it_at_once_one_has_a_link_that_works(share, other_phone):
    theirs = other_phone.open(share.url)
    pages = at_once(lambda: share.press(REPLACE), lambda: theirs.press(REPLACE))
    first, second = sorted(pages, key=lambda page: page.status)
    assert first.phone.open(link_on(first)).status == 200
    assert "replaced" in second.errors[0]
    assert first.group_url not in second.response.text


def test_a_phone_that_waited_for_the_lock_is_told_who_was_first(share, group, monkeypatch):
    def interrupted(key):
        found = find_group(key)
        with db.engine.begin() as other:
            other.exec_driver_sql(f"UPDATE groups SET edit_key = 'new{key}' WHERE id = {group.id}")
        return found

    monkeypatch.setattr("scorepad.groups.operations.find_group", interrupted)
    refused = share.press(REPLACE)
    assert refused.errors == ["Someone else has just replaced this link. Ask them for the new one."]
    assert f"new{group.edit_key}" not in refused.response.text


def test_two_phones_that_replace_the_link_to_watch_get_the_same_one(share, other_phone):
    ours = share.follow("To watch")
    theirs, label = other_phone.open(ours.url), "Replace the link to watch"
    assert link_on(ours.press(label)) == link_on(theirs.press(label)) != link_on(ours)


@pytest.mark.parametrize(
    ("label", "to_keep_score", "to_watch", "told"),
    [
        ("Replace both links", 404, 404, "Both links are new"),
        ("Replace the link to keep score", 404, 200, "The link to watch is the same"),
        ("Replace the link to watch", 200, 404, "The link to keep score is the same"),
    ],
)
def test_the_button_says_which_link_it_replaces_whichever_is_shown(
    phone, other_phone, group, label, to_keep_score, to_watch, told
):
    old = [f"/g/{key}/" for key in (group.edit_key, group.view_key)]
    replaced = phone.open(old[0]).follow("Invite").press(label)
    assert [other_phone.open(link).status for link in old] == [to_keep_score, to_watch]
    assert told in replaced.text
    assert other_phone.open(link_on(replaced)).status == 200


def test_replacing_both_also_replaces_a_link_to_watch_that_is_newer_than_the_page(
    share, other_phone
):
    newer = link_on(other_phone.open(share.url).press("Replace the link to watch"))
    share.press("Replace both links")
    assert other_phone.open(newer).status == 404
