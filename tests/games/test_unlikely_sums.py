"""A points-only deal whose figures no pack would give is scored as given, with a warning."""

import pytest

from scorepad.games.registry import read_scoresheet
from tests.games.effects import played
from tests.games.strategies import PRESETS
from tests.support.matches import NAMES, deal, document, points, points_inputs, score, warnings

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
        result = score(document(points(found, 0), game=game, preset=preset, rules=rules))
        assert result["totals"] == [found, 0]
        assert warnings(result) == ([] if least <= found <= most else ["unlikely_sum"])


@pytest.mark.parametrize("setting", [{"game": "pad"}, {"preset": "children", "rules": ONLY_SWEEPS}])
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
        (scored,) = score(match)["deals"]
        return all("side" in warning for warning in scored["warnings"])

    assert set(filter(is_quiet, range(-30, 80))) == possible


@pytest.mark.parametrize(
    ("game", "rules", "usual", "slips"),
    [
        ("canasta", {}, [1330, -260, 0, 5180], [13303, 13305, 1333, -2600]),
        ("canasta", {"going_out_points": 101}, [1331], [13303]),
        ("five_hundred", {}, [85, -120, 430], [850, 83, -1200]),
        ("five_hundred", {"ace_points": 11}, [83], [830]),
        ("plump", {}, [0, 5, 11, 20], [1, 10, 21, 112, -5]),
        ("plump", {"order": "up_down", "miss_penalty": 2}, [11, -2], [12, -4]),
        ("amerikaner", {}, [17, -17, 52, -52], [18, 53, -99]),
        ("chicago", {}, [39, -15], [55, -16]),
    ],
)
def test_points_that_a_deal_does_not_give_one_side_are_a_warning(game, rules, usual, slips):
    others = [0, 0] if game == "amerikaner" else [0]
    for figure in usual + slips:
        result = score(document(points(figure, *others), game=game, rules=rules))
        assert result["totals"][0] == figure
        assert warnings(result) == (["unlikely_sum"] if figure in slips else []), figure


@pytest.mark.parametrize(
    "match",
    [
        document(points(10, -1)),
        document(points(50, -5), game="mulle", preset="glimne"),
        document(points(50, -5), game="krypkasino"),
        document(points(44, 0, 3, contract="kabal"), game="femkamp"),
        document(points(29, -3, 0), game="hearts"),
        document(points(7, 9, 0, contract="queens"), game="femkamp"),
    ],
)
def test_a_likely_sum_does_not_hide_points_that_one_side_cannot_get(match):
    assert set(warnings(score(match))) == {"unlikely_sum"}


@pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: each.key)
def test_what_a_played_deal_gives_one_side_is_usual(game, preset):
    sides = [[name] for name in NAMES[: max(preset.sides[0], 2)]]
    sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=sides))
    example = sheet.scoring.example().deal
    usual = sheet.scoring.usual_points(example, sheet.scoring.opening_board())
    assert usual is None or all(each in usual for each in played(sheet, example).deals[0].points)


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        (13303, "Kari: 13,303 is a lot. A deal seldom gives more than 5,180."),
        (1333, "Kari: 1,333 is not a multiple of 5."),
    ],
)
def test_the_form_asks_once_about_a_slip_in_canasta(api, phone, typed, question):
    match = api.start(document(game="canasta"))
    asked = phone.open(f"/g/{api.key}{match}").press("Save deal", points_inputs(typed, 500))
    assert (asked.totals, asked.texts(".warning")) == ([0, 0], [question])
    assert asked.press("Save deal 1 anyway").totals == [typed, 500]
