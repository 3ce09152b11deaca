"""Restoring what a deal said before a correction keeps the steps that were played afterwards."""

from tests.support.api import outcome
from tests.support.matches import deal, document, points
from tests.support.steps import counts, tap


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
