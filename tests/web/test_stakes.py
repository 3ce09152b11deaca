"""A pot that is left is shared out on every page that shows money."""

import pytest

from tests.support.matches import deal, document

HIGHEST = {"highest": True}
NOTE = "The totals include an equal share of the pot of 3 that was left."


def for_stakes(*deals, **rest):
    return document(*deals, game="thirty_one", preset="stakes", **rest)


WON, TIED = deal(HIGHEST, {}, {}), deal(HIGHEST, HIGHEST, {})


def test_the_match_and_the_evening_agree_about_the_money(phone, api):
    match = phone.open(f"/g/{api.key}{api.start(for_stakes(WON, TIED, ended='counted'))}")
    assert (match.totals, match.text.count(NOTE)) == ([2, -1, -1], 1)
    assert phone.open(f"/g/{api.key}/history").texts(".scores b") == ["2", "−1", "−1"]
    printed = phone.open(f"{match.url}/print")
    assert (printed.texts(".sum td"), printed.text.count(NOTE)) == (["2", "−1", "−1"], 1)
    sent = phone.open(f"{match.url}/send").text
    assert "Kari: 2" in sent
    assert NOTE in sent
    assert "Ola pays Kari 1" in match.follow("Tonight").text


def test_the_pot_stays_on_the_table_while_the_match_goes_on(phone, api):
    assert phone.open(f"/g/{api.key}{api.start(for_stakes(WON, TIED))}").totals == [1, -2, -2]


@pytest.mark.parametrize(
    ("totals", "shown"), [([0, -10, -10], ["6.67", "−3.33", "−3.33"]), ([0, -1], ["0.5", "−0.5"])]
)
def test_a_share_need_not_be_whole(phone, api, totals, shown):
    sides = [[None] for _ in totals]
    path = api.start(for_stakes(sides=sides, final_totals=totals))
    assert phone.open(f"/g/{api.key}{path}").texts("#board .total") == shown
