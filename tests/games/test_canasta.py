import pytest

from tests.support.matches import deal, document, points, refusals, score, warnings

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


WILD = {"wild_canasta_points": 1000}
OUT_ON_WILD_CARDS = {"wild_canastas": 1, "melded": 170, "red_threes": 1, "went_out": True}


def test_a_canasta_of_wild_cards_scores_and_serves_for_going_out_and_red_threes():
    rules = WILD | {"red_threes_need": "canasta"}
    result = score(document(deal(OUT_ON_WILD_CARDS, {}), game="canasta", rules=rules))
    assert (result["totals"], warnings(result)) == ([1370, 0], [])


def test_a_canasta_of_wild_cards_counts_for_nothing_unless_it_has_a_bonus():
    assert refusals(document(deal(OUT_ON_WILD_CARDS, {}), game="canasta")) == ["too_few_canastas"]
    ignored = deal({"wild_canastas": 5, "melded": 60}, {})
    assert score(document(ignored, game="canasta"))["totals"] == [60, 0]


@pytest.mark.parametrize(
    ("decks", "first", "second", "codes"),
    [
        (2, (1, 0, 140), (0, 5, 250), []),
        (2, (1, 0, 135), (0, 0, 0), ["melded_too_low"]),
        (2, (1, 0, 140), (0, 6, 300), ["too_many_wild_cards"]),
        (2, (1, 0, 140), (1, 0, 290), ["too_many_wild_cards"]),
        (3, (2, 0, 340), (0, 0, 0), []),
        (3, (2, 0, 335), (0, 0, 0), ["melded_too_low"]),
    ],
)
def test_canastas_of_wild_cards_must_fit_the_pack(decks, first, second, codes):
    keys = ("wild_canastas", "mixed_canastas", "melded")
    entered = deal(*(dict(zip(keys, side, strict=True)) for side in (first, second)))
    assert refusals(document(entered, game="canasta", rules=WILD | {"decks": decks})) == codes


@pytest.mark.parametrize(("rules", "is_asked"), [({}, False), (WILD, True)])
def test_the_form_asks_for_wild_canastas_only_where_they_score(api, phone, rules, is_asked):
    match = api("POST /matches", document(game="canasta", rules=rules)).json
    inputs = phone.open(f"/g/{api.key}/matches/{match['id']}").inputs()
    assert ("wild_canastas-0" in inputs) == is_asked


OWN_STEPS = {"minimum_below_zero": 0, "first_minimum": 125, "second_minimum": 155}
OWN_STEPS |= {"second_minimum_from": 3000, "third_minimum": 180, "third_minimum_from": 5000}


@pytest.mark.parametrize(
    ("rules", "minimums"),
    [
        ({}, [15, 50, 50, 90, 120, 120]),
        (OWN_STEPS, [0, 125, 125, 125, 155, 180]),
        ({"second_minimum_from": None}, [15, 50, 50, 50, 120, 120]),
        ({"third_minimum": 60}, [15, 50, 50, 90, 60, 60]),
        ({"minimum_150_from": 1000}, [15, 50, 150, 150, 150, 150]),
    ],
)
def test_the_opening_minimums_are_the_groups(rules, minimums):
    def minimum_at(total):
        match = document(points(total, 0), game="canasta", rules=rules | {"target": None})
        return score(match)["next"]["opening_minimums"][0]

    assert [minimum_at(total) for total in (-5, 0, 1495, 1500, 3000, 5000)] == minimums


def test_house_rules_refuse_opening_minimums_out_of_order(group, phone):
    form = phone.open(f"/g/{group.edit_key}/rules/new/canasta/classic")
    refused = form.press("Save", {"second_minimum_from": "3000"})
    assert "Use a total above 3,000, where the second minimum starts." in refused.errors
