import pytest

from tests.support.matches import EIGHT_FOUR, deal, document, points, score


def test_a_match_ended_by_hand_is_shared_by_equals():
    result = score(document(points(5, 5, 2), ended="counted"))
    assert (result["winners"], result["places"], result["next"]) == ([0, 1], [1, 1, 3], None)


def test_an_abandoned_match_is_finished_with_no_winner():
    result = score(document(points(5, 2), ended="abandoned"))
    assert (result["finished"], result["winners"]) == (True, [])


def test_final_totals_alone_make_a_finished_match():
    result = score(document(final_totals=[9, 12]))
    assert (result["totals"], result["winners"]) == ([9, 12], [1])


def test_the_deal_limit_ends_a_match_short_of_the_target():
    assert score(document(points(1, 2), rules={"deal_limit": 1}))["winners"] == [1]


def test_the_turn_goes_on_from_a_deals_own_dealer():
    assert score(document(points(1, 1, 1, dealer=2)))["next"]["dealer"] == "Kari"


def test_a_guest_deals_as_null():
    assert score(document(sides=[[None], ["Ola"]]))["next"]["dealer"] is None


def test_an_adjustment_is_added_last_as_a_line_of_its_own():
    kari, ola = EIGHT_FOUR["tallies"]
    scored = score(document({"tallies": [kari | {"adjustment": -3}, ola]}))["deals"][0]
    assert scored["points"] == [5, 4]
    assert scored["lines"][0][-1] == {"item": "adjustment", "points": -3}


@pytest.mark.parametrize(
    ("game", "begun", "winners"),
    [
        ("plump", deal({"bid": 3}, {"bid": 1}, {"bid": 2}, open=True), []),
        ("amerikaner", deal({"bid": 10}, {}, {}, open=True), []),
        ("femkamp", deal({}, {}, {}, contract="kabal", open=True), []),
        ("chicago", deal({}, {"first_hand": "pair"}, {}, open=True), [1]),
    ],
)
def test_a_match_ended_in_its_first_deal_is_won_only_if_that_gave_points(game, begun, winners):
    result = score(document(begun, game=game, ended="counted"))
    assert (result["finished"], result["winners"]) == (True, winners)


def test_where_the_lowest_wins_the_reason_names_whoever_reached_the_limit():
    rules = {"wins": "lowest", "target": 100}
    result = score(document(points(40, 104, 70), game="pad", rules=rules))
    assert (result["winners"], result["reason"]) == ([0], "Ola reached the limit of 100.")
