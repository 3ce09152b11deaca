"""Every route, tried by a watcher, an outsider and a forged form."""

import pytest

from tests.support.matches import points_inputs
from tests.support.routes import OWN_IDS, addresses, furnished_group


@pytest.fixture
def ours(app):
    with app.app_context():
        return furnished_group()


@pytest.fixture
def csrf(phone):
    return {"csrf_token": phone.open("/").inputs("#setup")["csrf_token"]}


def statuses(phone, method, urls, **options):
    found = {url: phone.client.open(url, method=method, **options).status_code for url in urls}
    assert len(found) > 10
    return found


def test_the_view_key_can_post_nowhere(app, phone, ours, csrf):
    group, ids = ours
    found = statuses(phone, "POST", addresses(app, "POST", group.view_key, ids), data=csrf)
    assert set(found.values()) == {403}


def test_a_watchers_pages_never_hold_the_edit_key_even_if_the_browser_does(app, phone, ours):
    group, ids = ours
    phone.open(f"/g/{group.edit_key}/")
    for url in addresses(app, "GET", group.view_key, ids):
        for query in ("", "?link=score"):
            page = phone.open(url + query)
            assert page.status in (200, 403), url
            assert group.edit_key not in page.response.text, url
            assert not page.html.select("main form[method=post]"), url


def test_every_page_opens_for_an_editor_and_changes_nothing(app, phone, ours):
    group, ids = ours
    before = phone.open(f"/g/{group.edit_key}/history").text
    found = statuses(phone, "GET", addresses(app, "GET", group.edit_key, ids))
    # The address that forms are posted to has no page of its own, and leads to the match.
    posted_to = f"/g/{group.edit_key}/matches/{ids['match_id']}/deals"
    assert {url: status for url, status in found.items() if status != 200} == {posted_to: 303}
    assert phone.open(f"/g/{group.edit_key}/history").text == before


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_another_groups_ids_are_not_found(app, phone, ours, csrf, method):
    with app.app_context():
        _, theirs = furnished_group()
    urls = addresses(app, method, ours[0].edit_key, theirs, needing=OWN_IDS)
    assert set(statuses(phone, method, urls, data=csrf).values()) == {404}


def test_another_groups_ids_are_not_found_in_a_query_or_a_form(app, phone, ours):
    group, ids = ours
    with app.app_context():
        other, theirs = furnished_group()
    home = f"/g/{group.edit_key}"
    assert phone.open(f"{home}/history?player={theirs['player_id']}").status == 404
    assert phone.open(f"{home}/history?after={theirs['match_id']}").status == 404
    merge = phone.open(f"{home}/players/{ids['player_id']}/merge")
    assert merge.press("Merge", {"kept": theirs["player_id"]}).status == 422
    start = phone.open(f"{home}/matches/new")
    assert start.press("Start", {"variant": f"own-{theirs['rule_set_id']}"}).status == 422
    sent = {"csrf_token": start.inputs("#setup")["csrf_token"], "target": other.public_id}
    assert phone.post(f"{home}/matches/{ids['match_id']}/move", sent).status == 422


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("key", ["0" * 32, "%00"])
def test_a_wrong_key_finds_nothing(app, phone, ours, csrf, method, key):
    urls = [url.replace("KEY", key) for url in addresses(app, method, "KEY", ours[1])]
    assert set(statuses(phone, method, urls, data=csrf).values()) == {404}


def test_no_form_is_taken_without_its_csrf_token(app, phone, ours):
    group, ids = ours
    action = phone.open(f"/g/{group.edit_key}/matches/{ids['match_id']}").inputs()["deal_action"]
    for url in addresses(app, "POST", group.edit_key, ids):
        page = phone.post(url, {"name": "Forged", "deal_action": action} | points_inputs(8, 4))
        # An earlier release's addresses refuse every form, with or without a token.
        why = "has been updated" if url.endswith(("/deals/1", "/deals/1/insert")) else "expired"
        assert why in page.response.text or page.response.json == {"points": ""}, url
    assert phone.open(f"/g/{group.edit_key}/matches/{ids['match_id']}").totals == [2, 1]
