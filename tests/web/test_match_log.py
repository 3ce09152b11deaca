"""The log of corrections holds everything that changes a result, and not only the deals."""

import pytest

from scorepad.groups.operations import find_group
from scorepad.players.operations import Roster, add_player, merge_players
from tests.support.api import Api
from tests.support.matches import document, points


def logged(phone, api, match):
    return phone.open(f"/g/{api.key}{match}/log").texts("section p")


def seat(phone, api, match, *names):
    seats = {f"seat-{number}": name for number, name in enumerate(names)}
    assert phone.open(f"/g/{api.key}{match}/seats").press("Save", seats).status == 200


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"named_winners": [1]}, "Named as winner: Ola Before: –"),
        ({"named_winners": []}, "Named as winner: Nobody Before: –"),
        ({"ended": "abandoned"}, "Ended early: Abandoned Before: No"),
        ({"rules": {"target": 8}}, ": 8 Before: 16"),
        ({"played_on": "2024-12-31"}, "Played on: 31 Dec 2024 Before: 2 Jan 2025"),
    ],
)
def test_a_change_is_logged_once_with_what_it_replaced(phone, api, change, says):
    match = api.start(document(points(8, 3), played_on="2025-01-02"))
    for version in (1, 2):
        api(f"PATCH {match}", change, version=version)
    [line] = logged(phone, api, match)
    assert line.endswith(says)


def test_the_log_has_changes_from_pages_and_of_deals_with_the_latest_first(phone, api):
    match = api.start(document(points(8, 3), points(1, 9)))
    menu = f"/g/{api.key}{match}/options"
    phone.open(menu).press("End it").press("Reopen")
    api(f"DELETE {match}/deals/2", version=3)
    phone.open(menu).press("Discard").press("Bring it back")
    assert logged(phone, api, match) == [
        "Discarded: No Before: Yes",
        "Discarded: Yes Before: No",
        "Before: Kari +1 · Ola +9",
        "Ended early: No Before: Counted as it stood",
        "Ended early: Counted as it stood Before: No",
    ]


def test_a_refused_change_is_not_logged(phone, api):
    match = api.start(document(points(8, 3)))
    assert api(f"PATCH {match}", {"named_winners": [1]}, version=7).status_code == 412
    assert logged(phone, api, match) == []


def test_a_swap_of_seats_is_no_change_of_winner_or_totals(phone, api):
    match = api.start(document(final_totals=[16, 16], named_winners=[0]))
    seat(phone, api, match, "Ola", "Kari")
    assert logged(phone, api, match) == ["Seats: Ola · Kari Before: Kari · Ola"]


def test_the_log_follows_a_merge_and_moves_with_an_export(app, phone, api):
    match = api.start(document(points(8, 3)))
    seat(phone, api, match, "Kari", "Åsa")
    with app.app_context():
        group = find_group(api.key)
        olav = add_player(group, "Olav")
        merge_players(Roster(group.id).find("Ola"), olav)
    assert logged(phone, api, match) == ["Seats: Kari · Åsa Before: Kari · Olav"]
    there = Api(app, api("POST /import", api("GET /export").json).json["key"])
    [moved] = there("GET /matches").json["matches"]
    assert logged(phone, there, f"/matches/{moved['id']}") == logged(phone, api, match)
