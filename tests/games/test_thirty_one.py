import pytest

from tests.support.matches import deal, document, refusals, score, warnings

LOW = {"lowest": True}


def play(*deals, preset="markers", **rules):
    return score(document(*deals, game="thirty_one", preset=preset, rules=rules))


def hands(*values):
    return deal(*({"hand": value} if value else {} for value in values))


def test_a_knocker_who_shares_the_lowest_place_pays_nothing():
    assert play(deal(LOW | {"knocked": True}, LOW, {}), knocker_penalty=True)["totals"] == [5, 4, 5]


def test_owing_two_with_one_marker_ends_grace_before_it_begins():
    result = play(
        deal(LOW | {"knocked": True}, {}, {}), markers=1, grace=True, knocker_penalty=True
    )
    assert (result["totals"], result["next"]["out"], result["next"]["pot"]) == ([0, 1, 1], [0], 1)


def test_another_hand_worth_31_goes_free_when_all_pay():
    assert play(hands(31, "three_aces", 30, 20), all_pay_at_31=True)["totals"] == [5, 5, 4, 4]


def test_three_aces_make_all_pay_as_a_house_rule():
    result = play(hands("three_aces", 30, 20), all_pay_at_31=True, three_aces_all_pay=True)
    assert result["totals"] == [5, 4, 4]


@pytest.mark.parametrize(("rule", "totals"), [(True, [5, 4]), (False, [4, 5])])
def test_three_of_a_kind_beats_30_only_under_its_rule(rule, totals):
    assert play(hands(["7S", "7H", "7D"], 30), three_of_a_kind=rule)["totals"] == totals


def test_someone_who_goes_home_leaves_their_markers_in_the_pot():
    result = play(deal(LOW, {"left": True}, {}))
    assert result["totals"] == [4, 0, 5]
    assert (result["next"]["pot"], result["next"]["out"], result["next"]["dealer"]) == (
        6,
        [1],
        "Åsa",
    )


def test_the_last_one_in_wins_even_on_the_way_home():
    assert play(deal(LOW, {"left": True}), markers=1)["winners"] == [1]


def test_a_loser_who_is_out_already_means_nobody_pays():
    result = play(deal(LOW, {}, {}), deal(LOW, {}, {}), markers=1)
    assert (result["totals"], warnings(result)) == ([0, 1, 1], ["nobody_pays"])


def test_a_player_without_a_hand_pays_no_marker_but_still_a_stake():
    for_markers, for_stakes = play(hands(20, 25, None)), play(hands(20, 25, None), preset="stakes")
    assert (for_markers["totals"], warnings(for_markers)) == ([4, 5, 5], ["hand_missing"])
    assert for_stakes["totals"] == [-1, 2, -1]


def test_someone_on_grace_ranks_above_someone_who_is_out():
    first_out = [deal(LOW, {}, {})] * 2
    result = play(*first_out, deal({}, LOW, {}), markers=1, grace=True, deal_limit=3)
    assert result["places"] == [3, 2, 1]


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        (deal(LOW, {"hand": 20}, {"hand": 21}), "marks_and_hands"),
        (deal(LOW | {"thirty_one": True}, {}, {}), "lowest_and_thirty_one"),
        (deal(LOW | {"knocked": True}, {"knocked": True}, {}), "two_knocked"),
        (hands(20, None, None), "too_few_hands"),
        (hands("three_of_a_kind", 20, 21), "three_of_a_kind_is_off"),
        (hands("three_aces", "three_aces", 21), "card_twice"),
        (deal({"points": 1}, {}, {}), "unknown_key"),
    ],
)
def test_an_impossible_deal_is_refused_for_the_right_reason(entered, code):
    assert refusals(document(entered, game="thirty_one")) == [code]
