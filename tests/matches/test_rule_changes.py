"""New rules in mid-match, under which a deal that is already played is not possible."""

import pytest

from tests.support.matches import deal, points
from tests.support.season import play

NO_LAST_CAPTURE = deal(
    {"aces": 3, "big_casino": 1, "most_spades": True, "adjustment": -1},
    {"aces": 1, "little_casino": 1, "most_cards": True},
    note="Close",
)


def rules_page(phone, group, *deals, sides="Kari Ola", **rest):
    match = play(group, "2025-01-01", sides, *deals, **rest)
    return phone.open(f"/g/{group.edit_key}/matches/{match.public_id}/rules/edit")


def keep_points(page):
    return page.press("Save", {"keep_points": page.html.select_one("[name=keep_points]")["value"]})


@pytest.fixture
def refused(group, phone):
    deals = NO_LAST_CAPTURE, points(1, 9), NO_LAST_CAPTURE
    page = rules_page(phone, group, *deals, preset="finnish", rules={"target": 50})
    return page.press("Save", {"last_capture_points": "1"})


def test_the_refusal_names_the_deals_and_changes_nothing(refused):
    assert refused.status == 422
    assert refused.errors == [
        "Nothing is changed: deals 1 and 3 are not possible under these rules."
    ]
    assert refused.press("Save").errors == refused.errors
    assert refused.reload().inputs("main form")["last_capture_points"] == "0"


def test_the_deals_can_be_kept_as_points_only_and_are_logged(phone, refused):
    match = keep_points(refused)
    assert (match.totals, match.texts(".note")) == ([13, 15], ["Close", "Close"])
    assert refused.reload().inputs("main form")["last_capture_points"] == "1"
    log = phone.open(f"{match.url}/log")
    assert log.texts("main h2") == [
        "The match was changed",
        "Deal 3 was corrected",
        "Deal 1 was corrected",
    ]


def test_the_offer_is_made_again_when_the_deals_have_changed(phone, refused):
    phone.open(refused.url.replace("rules/edit", "deals/1")).press("Remove deal 1")
    assert "deal 2 is not possible" in keep_points(refused).errors[0]


def test_a_deal_after_the_end_keeps_the_points_that_it_would_have_given(group, phone):
    page = rules_page(phone, group, points(16, 0), NO_LAST_CAPTURE, preset="finnish")
    refused = page.press("Save", {"last_capture_points": "1", "target": "50"})
    assert keep_points(refused).totals == [22, 3]


def test_a_game_without_points_names_the_deals_to_correct(group, phone):
    hands = deal({"hand": "three_of_a_kind"}, {"hand": 20}, {"hand": 21})
    rest = {"sides": "Kari Ola Åsa", "game": "thirty_one", "rules": {"three_of_a_kind": True}}
    refused = rules_page(phone, group, hands, **rest).press("Save", {"three_of_a_kind": None})
    assert not refused.html.select("[name=keep_points]")
    assert "Correct deal 1" in refused.follow("Deal 1").text


def test_an_offer_that_changes_no_result_warns_of_nothing(refused):
    assert refused.texts(".warning") == []


def test_the_offer_says_so_if_points_alone_give_another_winner(group, phone):
    prizes = {"big_casino": 1, "little_casino": 1, "most_spades": True, "most_cards": True}
    race = deal({"aces": 2}, {"aces": 2, **prizes})
    page = rules_page(phone, group, points(14, 10), race, preset="finnish")
    refused = page.press("Save", {"last_capture_points": "1"})
    assert refused.texts(".warning") == ["That changes the result. Ola wins!"]
    assert "Ola wins!" in keep_points(refused).text


def test_the_offer_says_so_if_a_prize_is_no_longer_carried_over(group, phone):
    kari = {"aces": 4, "most_spades": True, "most_cards": True}
    tie = deal(kari, {"big_casino": 1, "little_casino": 1, "most_cards": True})
    page = rules_page(phone, group, tie, preset="finnish", rules={"tied_cards": "carry"})
    [warning] = page.press("Save", {"last_capture_points": "1"}).texts(".warning")
    assert warning.startswith("This will no longer hold: Carried over")


def test_a_deal_that_is_only_begun_is_not_offered_as_points_only(group, phone):
    bid = deal({"bid": 13}, {}, {}, {}, open=True)
    page = rules_page(phone, group, bid, sides="Kari Ola Åsa Bo", game="amerikaner")
    refused = page.press("Save", {"kitty": "y"})
    assert (refused.status, refused.html.select("[name=keep_points]")) == (422, [])
