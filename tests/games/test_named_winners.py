"""A winner by hand: a tie that was cut for, or a game with no points."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.matches import NAMES, document, points, refusals, score

FOUR = [[name] for name in NAMES[:4]]


def pad(*deals, **rest):
    return document(*deals, game="pad", sides=FOUR, **rest)


def test_named_sides_win_whatever_the_totals_and_the_others_follow_by_total():
    result = score(pad(points(9, 1, 5, 3), named_winners=[3, 1]))
    assert (result["finished"], result["scored"]) == (True, True)
    assert (result["winners"], result["places"]) == ([1, 3], [3, 1, 4, 1])


def test_where_all_lost_together_places_start_at_two():
    result = score(pad(points(9, 1, 5, 5), named_winners=[]))
    assert (result["finished"], result["winners"], result["places"]) == (True, [], [2, 5, 3, 3])


def test_named_winners_overrule_final_totals():
    assert score(pad(final_totals=[4, 3, 2, 1], named_winners=[3]))["places"] == [2, 3, 4, 1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_with_only_a_winner_there_are_no_totals(game):
    sides = [[name] for name in NAMES[: max(2, game.presets[0].sides[0])]]
    result = score(document(game=game.key, sides=sides, named_winners=[1]))
    assert (result["scored"], set(result["totals"]), result["winners"]) == (False, {0}, [1])
    assert result["places"][:2] == [2, 1]


def test_an_abandoned_match_has_no_winners_named_or_not():
    assert score(pad(points(1, 2, 3, 4), named_winners=[0], ended="abandoned"))["winners"] == []


@pytest.mark.parametrize("named", [[4], [-1], [0, 0], [True], ["0"], [[0]], 0, "Kari"])
def test_winners_are_sides_of_the_match_each_named_once(named):
    assert refusals(pad(named_winners=named)) == ["invalid_value"]


@pytest.mark.parametrize(
    ("winners", "reason"),
    [([0, 1, 3], "Åsa lost. No points are known."), ([0], "Only who won is known.")],
)
def test_a_match_known_by_its_loser_names_the_loser(winners, reason):
    assert score(pad(named_winners=winners))["reason"] == reason
