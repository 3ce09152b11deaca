"""What is said about a win is true, and the most telling thing that is."""

import pytest

from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import in_every_language
from scorepad.standings.operations.remarks import Past, remark_on
from tests.support.matches import deal, document, points

PLAIN = document(points(16, 4))
COMEBACK = document(points(4, 10), points(8, 3), points(5, 2))
LED = "In the lead from the first deal to the last!"


def said(match, *pasts):
    scoresheet = read_scoresheet(match)
    remark = remark_on(scoresheet, replay(scoresheet), pasts)
    return remark and in_every_language(remark)[0]


def past(oldest_first, name="Kari", is_whole=True):
    return Past(name, [outcome == "W" for outcome in reversed(oldest_first)], is_whole)


def pad(*deals, **rest):
    return document(*deals, game="pad", ended="counted", **rest)


def lowest(*deals, **rest):
    return pad(*deals, rules={"wins": "lowest"}, **rest)


def markers(*losers):
    return document(
        *(deal(*({"lowest": side == loser} for side in range(2))) for loser in losers),
        game="thirty_one",
    )


@pytest.mark.parametrize(
    ("outcomes", "remark"),
    [
        ("W", None),
        ("WW", None),
        ("WLLLW", None),
        ("LW", "A first win in Kasino for Kari!"),
        ("WWW", "3 wins in a row in Kasino for Kari!"),
        ("WWWLWWW", "3 wins in a row in Kasino for Kari!"),
        ("WWWLWWWW", "A personal record for Kari: 4 wins in a row in Kasino!"),
        ("WL" * 9 + "W", "Win number 10 in Kasino for Kari!"),
        ("WLLLLW", "A win at last for Kari, after 4 matches of Kasino without one!"),
    ],
)
def test_a_remark_on_the_winners_matches(outcomes, remark):
    assert said(PLAIN, past(outcomes)) == remark


@pytest.mark.parametrize(
    ("outcomes", "remark"),
    [
        ("LLLLLW", None),
        ("WWWW", None),
        ("WL" * 9 + "W", None),
        ("WWWLWWWW", "4 wins in a row in Kasino for Kari!"),
    ],
)
def test_nothing_is_claimed_that_older_matches_could_make_false(outcomes, remark):
    assert said(PLAIN, past(outcomes, is_whole=False)) == remark


def test_a_remark_names_only_the_winners_that_it_is_true_of():
    team = document(points(16, 4), sides=[["Kari", "Åsa"], ["Ola", "Bo"]])
    assert said(team, past("WLW"), past("LW", "Åsa")) == "A first win in Kasino for Åsa!"
    assert said(team, past("WWW"), past("WWWW", "Åsa")) == "4 wins in a row in Kasino for Åsa!"
    assert said(team, past("WWW"), past("LWWW", "Åsa")).endswith("for Kari and Åsa!")


def test_a_first_win_goes_before_a_comeback_and_that_before_a_streak():
    assert said(COMEBACK, past("LW")).startswith("A first win")
    assert said(COMEBACK, past("WWW")).startswith("What a comeback")


def test_matches_of_no_named_game_are_not_compared():
    assert said(pad(points(9, 1)), past("LW")) is None
    named = pad(points(9, 1), rules={"title": "Rummy"})
    assert said(named, past("LW")) == "A first win in Rummy for Kari!"


COURSES = {
    "comeback": (COMEBACK, "What a comeback, from 6 behind after deal 1!"),
    "a little behind": (document(points(4, 6), points(8, 3), points(7, 2)), None),
    "lowest wins, from behind": (
        lowest(points(30, 5), points(0, 50)),
        "What a comeback, from 25 behind after deal 1!",
    ),
    "lowest wins, from the front": (lowest(*[points(1, 9)] * 3), LED),
    "level on the way": (pad(points(5, 5), points(9, 1), points(9, 1)), None),
    "too short to have led": (pad(points(9, 1), points(9, 1)), None),
    "uncounted deals": (document(points(16, 4), points(0, 11), points(0, 11)), None),
    "one point": (document(points(16, 15)), "So close: won by 1 point!"),
    "close among thousands": (pad(points(5015, 5000, 20)), "So close: won by 15 points!"),
    "one point of very few": (pad(points(2, 1)), None),
    "final totals": (document(final_totals=[15, 16]), "So close: won by 1 point!"),
    "shared": (pad(points(1, 20, 0), points(20, 1, 20)), None),
    "alone": (pad(*[points(9)] * 3), None),
    "abandoned": (document(*[points(4, 1)] * 3, ended="abandoned"), None),
    "not behind before joining": (pad(deal({"points": 20}, {}), points(0, 50)), None),
    "not ahead before joining": (
        pad(deal({"points": 1}, {}), points(1, 9), points(1, 9), starting_totals=[0, 50]),
        None,
    ),
    "the leader went home": (pad(points(1, 50), deal({"points": 9}, {"left": True})), None),
    "the second went home": (
        pad(points(20, 19, 1), deal({}, {"left": True}, {})),
        None,
    ),
    "markers, from behind": (
        markers(0, 0, 0, 1, 1, 1, 1, 1),
        "What a comeback, from 3 behind after deal 3!",
    ),
    "markers, from the front": (markers(1, 1, 1, 1, 1), LED),
}


@pytest.mark.parametrize(("match", "remark"), COURSES.values(), ids=COURSES)
def test_a_remark_on_the_course_of_the_match(match, remark):
    assert said(match) == remark
