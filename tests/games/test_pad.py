"""Players who come and go on the plain pad, and matches that nobody has played."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.matches import NAMES, deal, document, points, refusals, score, warnings

GOES_HOME = {"points": 9, "left": True}


def pad(*deals, **rest):
    return document(*deals, game="pad", **rest)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_ended_with_no_deals_counts_for_nobody(game):
    sides = [[name] for name in NAMES[: max(2, game.presets[0].sides[0])]]
    result = score(document(game=game.key, sides=sides, ended="counted"))
    assert (result["finished"], result["winners"]) == (True, [])
    assert "counts for nobody" in result["reason"]


def test_starting_totals_alone_win_nothing():
    result = score(pad(starting_totals=[0, 10], ended="counted"))
    assert (result["totals"], result["winners"]) == ([0, 10], [])


def test_a_starting_total_is_in_the_totals_but_in_no_deals_points():
    [scored] = score(pad(points(1, 2), starting_totals=[0, -10]))["deals"]
    assert (scored["points"], scored["totals"]) == ([1, 2], [1, -8])


@pytest.mark.parametrize(
    "match",
    [
        pad(starting_totals=[1]),
        pad(starting_totals=[1, True]),
        pad(starting_totals=[1, 10**12]),
        pad(starting_totals=5),
        pad(starting_totals=[1, 2], final_totals=[3, 4]),
        document(starting_totals=[1, 2]),
    ],
)
def test_starting_totals_are_one_number_for_each_side_of_a_pad(match):
    assert refusals(match) == ["invalid_value"]


@pytest.mark.parametrize(
    ("wins", "start", "places"), [("highest", 50, [1, 2, 3]), ("lowest", 0, [2, 1, 3])]
)
@pytest.mark.parametrize("ending", [{"deal_limit": 1}, {"target": 5}, {}])
def test_a_side_that_never_played_is_placed_last(wins, start, places, ending):
    only_deal = deal({"points": 5}, {"points": 3}, {})
    rules = {"wins": wins, **ending}
    result = score(pad(only_deal, rules=rules, starting_totals=[0, 0, start], ended="counted"))
    assert (result["winners"], result["places"]) == ([places.index(1)], places)


def test_someone_who_goes_home_deals_no_more():
    assert score(pad(deal({"points": 1}, GOES_HOME, {"points": 2})))["next"]["dealer"] == "Åsa"


def test_those_who_went_home_are_placed_after_those_who_stayed_longer():
    first = deal(GOES_HOME, {"points": 0}, {"points": 1})
    second = deal({}, {"points": 2, "left": True}, {"points": 0})
    result = score(pad(first, second, rules={"deal_limit": 2}))
    assert (result["totals"], result["winners"], result["places"]) == ([9, 2, 1], [2], [3, 2, 1])


def test_going_home_between_deals_uses_up_no_deal_and_no_turn():
    result = score(pad(points(1, 2, 3), deal({}, {}, {"left": True}), rules={"deal_limit": 2}))
    assert (result["finished"], result["next"]["dealer"]) == (False, "Ola")


def test_everyone_cant_go_home():
    result = score(pad(deal(GOES_HOME, GOES_HOME)))
    assert (warnings(result), result["next"]["dealer"]) == (["everyone_left"], "Ola")


def test_points_after_going_home_are_added_with_a_warning():
    result = score(pad(deal(GOES_HOME, {"points": 1}), points(1, 1)))
    assert (result["totals"], warnings(result)) == ([10, 2], ["gone_home"])


def test_nobody_wins_when_all_who_played_have_gone():
    match = pad(deal(GOES_HOME, {}), rules={"deal_limit": 1})
    assert not score(match)["finished"]
    assert score(match | {"ended": "counted"})["winners"] == []


def test_final_totals_decide_although_no_deal_is_played():
    assert score(pad(final_totals=[3, 7]))["winners"] == [1]


@pytest.mark.parametrize("names", [["Hjerter", "Spar"], "Hjerter, Spar"])
def test_rounds_go_by_their_names_for_as_long_as_those_last(names):
    def next_after(*deals):
        return score(pad(*deals, rules={"round_names": names}))["next"]["round_name"]

    assert [next_after(*[points(1, 2)] * played) for played in range(3)] == [
        "Hjerter",
        "Spar",
        None,
    ]


@pytest.mark.parametrize("names", [5, [5], ["x" * 100], ["x"] * 51, {"a": "b"}])
def test_round_names_are_a_few_short_texts(names):
    assert refusals(pad(rules={"round_names": names})) == ["invalid_value"]


def test_a_deal_that_misses_a_sum_of_zero_is_scored_with_a_warning():
    assert warnings(score(pad(points(3, -3), rules={"deal_sum": 0}))) == []
    assert warnings(score(pad(points(3, -2), rules={"deal_sum": 0}))) == ["wrong_sum"]
