import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.matches import EIGHT_FOUR, deal, document, points, refusals, score, warnings

PACK = [(rank, suit) for suit in "SHDC" for rank in range(1, 14)]
POINTS_IN_A_DEAL = {"norwegian": 10, "swedish": 11, "finnish": 10, "american": 11, "children": 3}
POINT_CARDS = {"aces": 4, "big_casino": 1, "little_casino": 1}


@st.composite
def dealt_out(draw):
    """A real pack, shared among two to four sides, as counted tallies."""
    sides = draw(st.integers(2, 4))
    owners = draw(st.lists(st.integers(0, sides - 1), min_size=52, max_size=52))
    piles = [[c for c, owner in zip(PACK, owners, strict=True) if owner == s] for s in range(sides)]
    return [
        {
            "cards": len(pile),
            "spades": sum(suit == "S" for _, suit in pile),
            "aces": sum(rank == 1 for rank, _ in pile),
            "big_casino": pile.count((10, "D")),
            "little_casino": pile.count((2, "S")),
            "last_capture": side == owners[-1],
        }
        for side, pile in enumerate(piles)
    ]


def as_marks(tallies):
    marked = [dict(tally) for tally in tallies]
    for key in ("cards", "spades"):
        most = max(tally[key] for tally in tallies)
        for tally in marked:
            tally[f"most_{key}"] = tally.pop(key) == most
    return marked


@given(dealt_out(), st.sampled_from(list(POINTS_IN_A_DEAL)))
def test_a_real_pack_gives_all_its_points_except_for_tied_majorities(tallies, preset):
    worth = {"cards": 3 if preset == "american" else 1}
    worth["spades"] = 1 if preset in ("norwegian", "american") else 2
    counts = {key: [tally[key] for tally in tallies] for key in worth}
    unpaid = sum(worth[key] for key in worth if counts[key].count(max(counts[key])) > 1)
    result = score(document(deal(*tallies), preset=preset, rules={"tied_spades": "nobody"}))
    assert sum(result["totals"]) == POINTS_IN_A_DEAL[preset] - unpaid


@given(dealt_out(), st.sampled_from(list(POINTS_IN_A_DEAL)))
def test_marking_the_majorities_scores_as_counting_them(tallies, preset):
    counted = score(document(deal(*tallies), preset=preset))
    marked = score(document(deal(*as_marks(tallies)), preset=preset))
    assert marked["deals"] == counted["deals"]


def test_a_carried_prize_grows_and_survives_a_points_only_deal():
    tie = deal(POINT_CARDS | {"most_spades": True, "last_capture": True}, {})
    win = deal(POINT_CARDS | {"most_spades": True, "last_capture": True}, {"most_cards": True})
    rules = {"tied_cards": "carry", "target": None}
    result = score(document(tie, tie, points(0, 0), win, win, rules=rules))
    assert [scored["points"][1] for scored in result["deals"]] == [0, 0, 0, 3, 1]


def test_a_split_prize_is_rounded_down():
    tied = deal(
        POINT_CARDS | {"most_spades": True}, {"most_spades": True}, {"most_spades": True}, {}
    )
    assert score(document(tied, preset="finnish"))["totals"] == [7, 0, 0, 0]


def test_when_several_reach_the_target_mid_deal_the_best_of_them_wins_with_a_warning():
    both = deal({"aces": 2, "big_casino": 1}, {"aces": 2, "little_casino": 1, "most_spades": True})
    result = score(document(points(13, 14), both, preset="finnish"))
    assert (result["totals"], result["winners"]) == ([17, 19], [1])
    assert warnings(result) == ["played_past_the_end"]


def test_an_extra_finnish_deal_after_a_tie_is_no_cause_for_a_warning():
    result = score(document(points(16, 16), EIGHT_FOUR, preset="finnish"))
    assert (result["winners"], warnings(result)) == ([0], [])


def test_cutting_a_deal_short_before_the_target_is_a_warning():
    result = score(document(deal({"aces": 1}, {}, cut_short=True), preset="finnish"))
    assert (result["totals"], warnings(result)) == ([1, 0], ["cut_short_too_early"])


@pytest.mark.parametrize(
    ("match", "code"),
    [
        (document(EIGHT_FOUR, rules={"spades_over": 6}), "spades_not_counted"),
        (document(deal({"aces": 5}, {}, cut_short=True), preset="finnish"), "wrong_sum"),
        (
            document(deal({"aces": 1, "most_cards": True}, {}, cut_short=True), preset="finnish"),
            "cut_short_with_marks",
        ),
        (document(deal({"most_cards": True}, {}), preset="children"), "impossible_tie"),
        (document(deal(*[{"most_cards": True}] * 3), preset="children"), "impossible_tie"),
    ],
)
def test_an_impossible_deal_is_refused_for_the_right_reason(match, code):
    assert refusals(match) == [code]


def test_what_the_rules_do_not_score_is_not_checked():
    seven_aces = deal({"aces": 7, "most_cards": True}, {"most_spades": True})
    assert score(document(seven_aces, preset="children"))["totals"] == [1, 2]


def test_most_spades_breaks_a_tie_only_where_the_tallies_show_it():
    result = score(document(points(16, 16), rules={"match_tie": "most_spades"}))
    assert result["reason"] == "Both have 16: one more deal."


@pytest.mark.parametrize(("mulles", "expected"), [(2, []), (1, ["cut_short_too_early"])])
def test_mulles_that_reach_the_target_are_reason_enough_to_stop_mid_deal(mulles, expected):
    stopped = deal({"mulles": mulles}, {}, cut_short=True)
    rules = {"count_as_taken": True, "target": 10}
    assert warnings(score(document(stopped, game="mulle", rules=rules))) == expected


@pytest.mark.parametrize(
    ("adjustments", "totals", "winners"),
    [((-10, 0), [12, 14], []), ((-5, 3), [17, 17], [0]), ((-6, 4), [16, 18], [1])],
)
def test_an_adjustment_counts_at_once_in_the_finnish_race(adjustments, totals, winners):
    taken = deal(
        {"aces": 4, "big_casino": 1, "little_casino": 1, "most_cards": True},
        {"most_spades": True},
    )
    for tally, adjustment in zip(taken["tallies"], adjustments, strict=True):
        tally["adjustment"] = adjustment
    result = score(document(points(14, 12), taken, preset="finnish"))
    assert (result["totals"], result["winners"]) == (totals, winners)


def test_the_match_screen_says_when_the_lowest_total_wins(phone):
    assert "The lowest total wins." in phone.start(game="krypkasino").text
    assert "The lowest total wins." in phone.start(game="pad", wins="lowest").text
    assert "total wins" not in phone.start(game="pad").text


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({"sweep_cap": 10}, "Sweeps don’t count from a total of 10"),
        ({"sweeps_cancel": True}, "Sweeps cancel out"),
    ],
)
def test_sweeps_that_give_nothing_have_a_line_that_says_why(api, phone, rules, why):
    kari, ola = EIGHT_FOUR["tallies"]
    match = document(points(10, 0), deal(kari, ola | {"sweeps": 2}), rules=rules | {"target": 50})
    assert score(match)["deals"][1]["points"][0] == 6
    assert why in phone.open(f"/g/{api.key}{api.start(match)}").texts(".lines dt")
