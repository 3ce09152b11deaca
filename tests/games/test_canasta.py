import pytest

from tests.support.matches import deal, document, refusals, score, warnings

OUT = {"mixed_canastas": 1, "melded": 100, "went_out": True}


def test_red_threes_can_need_a_canasta():
    entered = deal({"red_threes": 2, "melded": 60}, {"red_threes": 1, **OUT})
    result = score(document(entered, game="canasta", rules={"red_threes_need": "canasta"}))
    assert result["totals"] == [-140, 600]


def test_going_out_concealed_needs_no_opening_minimum():
    concealed = {"natural_canastas": 1, "melded": 35, "went_out": True, "concealed": True}
    result = score(document(deal(concealed, {}), game="canasta"))
    assert (result["totals"], warnings(result)) == ([735, 0], [])


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        (deal({"red_threes": 8, "melded": 100}, {}), "wrong_sum"),
        (deal(OUT, OUT), "two_went_out"),
        (deal(OUT, {"concealed": True}), "concealed_but_not_out"),
        (deal({"natural_canastas": 1, "mixed_canastas": 1, "melded": 80}, {}), "melded_too_low"),
        (deal({"melded": {"joker": 3}}, {"in_hand": {"joker": 2}}), "too_many_cards"),
        (deal({"melded": 600}, {"in_hand": 585}), "piles_too_high"),
        (deal({"melded": {"queen": 3}}, {}), "invalid_value"),
    ],
)
def test_an_impossible_deal_is_refused_for_the_right_reason(entered, code):
    assert refusals(document(entered, game="canasta")) == [code]


@pytest.mark.parametrize(
    ("preset", "sides", "expected"),
    [
        ("two_players", 2, ["out_with_cards"]),
        ("three_players", 3, ["out_with_cards"]),
        ("classic", 2, []),
    ],
)
def test_only_a_partner_can_be_left_with_cards_on_the_side_that_goes_out(preset, sides, expected):
    entered = deal(OUT | {"mixed_canastas": 2, "in_hand": 25}, *[{}] * (sides - 1))
    assert warnings(score(document(entered, game="canasta", preset=preset))) == expected
