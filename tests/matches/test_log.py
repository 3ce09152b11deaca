"""The log of corrections, and restoring what a deal said before."""

import pytest

from scorepad.groups.operations import find_group
from scorepad.players.operations.editing import add_player, merge_players
from scorepad.players.operations.roster import Roster
from tests.support.api import Api, outcome
from tests.support.matches import deal, document, points
from tests.support.steps import counts, tap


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


def write(page, side, box, score):
    (radio,) = page.html.select(f'.box input[value^="{side}:"][value*=":{box}:"]')
    return tap(page, f"box:{box}:{score}", {radio["name"]: radio["value"]})


def restore(page):
    log = page.phone.open(f"{page.html.select_one('#page')['data-url']}/log")
    return log.press("Restore this version")


def correct(api, match, number, corrected):
    version = api(f"GET {match}").json["version"]
    assert outcome(api(f"PUT {match}/deals/{number}", corrected, version=version)) == 200


def test_later_turns_stay_on_the_yatzy_card(phone):
    card = write(phone.start("Kari", "Ola", "Per", game="yatzy"), 0, "ones", 3)
    card = write(write(write(card, 0, "ones", 4), 1, "yatzy", 50), 2, "fives", 20)
    assert card.totals == [4, 50, 20]
    assert restore(card).totals == [3, 50, 20]


def test_a_turn_that_was_undone_since_does_not_come_back(phone):
    card = write(phone.start("Kari", "Ola", "Per", game="yatzy"), 0, "ones", 3)
    card = write(write(card, 1, "yatzy", 50), 0, "ones", 4).press("Undo")
    assert card.totals == [4, 0, 0]
    assert restore(card).totals == [3, 0, 0]


def test_the_tricks_stay_when_the_bids_are_restored(phone, api):
    match = api.start(document(deal({"bid": 4}, {"bid": 7}, open=True), game="plump"))
    correct(api, match, 1, deal({"bid": 5}, {"bid": 7}, open=True))
    page = phone.open(f"/g/{api.key}{match}").press("Save deal", counts("tricks", 4, 6))
    assert page.totals == [0, 0]
    assert restore(page).totals == [14, 0]


def test_later_taps_are_added_to_the_restored_count(phone, api):
    match = api.start(document(game="femkamp", sides=[["Kari"], ["Ola"], ["Åsa"]]))
    page = tap(phone.open(f"/g/{api.key}{match}"), "passes:0", {"entry": "kabal"})
    [saved] = api(f"GET {match}").json["deals"]
    correct(api, match, 1, saved | {"tallies": [{}, {"passes": 1}, {}]})
    page = tap(tap(phone.open(f"/g/{api.key}{match}"), "passes:0"), "passes:2")
    restore(page)
    [restored] = api(f"GET {match}").json["deals"]
    assert [tally.get("passes", 0) for tally in restored["tallies"]] == [2, 0, 1]


def test_a_whole_deal_goes_back_as_it_was(phone, api):
    match = api.start(document(points(8, 3), points(2, 9)))
    correct(api, match, 1, points(3, 8))
    assert restore(phone.open(f"/g/{api.key}{match}")).totals == [10, 12]
