"""A points-only deal whose sum no pack would give is scored as given, with a warning."""

import pytest

from tests.support.matches import deal, document, points, points_inputs, score, warnings

ONLY_SWEEPS = {"most_spades_points": 0, "most_cards_points": 0, "sweep_points": 1}


@pytest.mark.parametrize(
    ("game", "preset", "rules", "least", "most"),
    [
        ("kasino", "norwegian", {}, 7, 30),
        ("kasino", "swedish", {}, 7, 33),
        ("kasino", "finnish", {}, 7, 30),
        ("kasino", "american", {}, 7, 33),
        ("kasino", "children", {}, 0, 9),
        ("kasino", "norwegian", {"decks": 2}, 14, 51),
        ("kasino", "norwegian", {"ace_points": 5}, 23, 78),
        ("kasino", "swedish", {"spades_over": 6}, 7, 48),
        ("mulle", "basic", {}, 14, 48),
        ("mulle", "glimne", {}, 36, 108),
        ("mulle", "glimne", {"other_ace_points": 1}, 42, 126),
        ("krypkasino", "standard", {}, 42, 126),
    ],
)
def test_a_sum_below_the_point_cards_or_above_three_deals_is_a_warning(
    game, preset, rules, least, most
):
    for found in (least - 1, least, most, most + 1):
        result = score(document(points(found - 1, 1), game=game, preset=preset, rules=rules))
        assert result["totals"] == [found - 1, 1]
        assert warnings(result) == ([] if least <= found <= most else ["unlikely_sum"])


@pytest.mark.parametrize(
    "setting", [{"game": "canasta"}, {"game": "pad"}, {"preset": "children", "rules": ONLY_SWEEPS}]
)
def test_without_a_known_sum_any_points_will_do(setting):
    assert warnings(score(document(points(7, 4400), **setting))) == []


def test_an_adjustment_is_no_part_of_the_sum():
    assert warnings(score(document(deal({"points": 8, "adjustment": -10}, {"points": 2})))) == []


@pytest.mark.parametrize(
    ("scores", "question"),
    [
        ([2, 1], "The points add up to 3, but a deal gives at least 7."),
        ([7, 44], "The points add up to 51, but a deal usually gives about 10."),
    ],
)
def test_the_form_asks_once_about_an_unlikely_sum(phone, scores, question):
    asked = phone.start().press("Save deal", points_inputs(*scores))
    assert (asked.totals, asked.texts(".warning")) == ([0, 0], [question])
    assert asked.press("Save deal 1 anyway").totals == scores


@pytest.mark.parametrize(
    ("game", "rules", "sets", "possible"),
    [
        ("hearts", {}, {}, {26, 78, -26}),
        ("hearts", {"jack_points": 10, "queen_points": 5}, {}, {8, 44, -28}),
        ("femkamp", {}, {}, {13}),
        ("femkamp", {}, {"contract": "queens"}, {16}),
        ("femkamp", {}, {"contract": "grand"}, {-13}),
        ("femkamp", {"all_clubs_free": True}, {"contract": "clubs"}, {13, 0}),
        ("femkamp", {"king_points": 6}, {"contract": "king"}, {6}),
        ("femkamp", {}, {"contract": "kabal"}, set(range(-30, 80))),
    ],
)
def test_a_game_with_no_extras_warns_of_every_sum_but_its_own(game, rules, sets, possible):
    def is_quiet(found):
        match = document(points(found, 0, 0, 0, **sets), game=game, rules=rules)
        return not warnings(score(match))

    assert set(filter(is_quiet, range(-30, 80))) == possible
