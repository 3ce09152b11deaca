"""Chicago, with a real pack. The totals here are kept as on paper, apart from the game's code."""

from collections import Counter
from random import Random

import pytest

from tests.games.packs import ACE, PACK, play_tricks
from tests.support.matches import NAMES, deal, document, points, refusals, score, warnings

POINTS = {
    "pair": 1,
    "two_pairs": 2,
    "three_of_a_kind": 3,
    "straight": 4,
    "flush": 5,
    "full_house": 6,
    "four_of_a_kind": 7,
    "straight_flush": 8,
    "royal_flush": 52,
}
BY_SHAPE = {
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two_pairs",
    (3, 1, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
}


def chicago(*deals, **rest):
    return document(*deals, game="chicago", **rest)


def poker_hand(cards):
    """Its points, the ranks that break a tie, and its name."""
    counts = Counter(rank for rank, _ in cards)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    name = BY_SHAPE.get(tuple(counts[rank] for rank in ranks))
    if len({suit for _, suit in cards}) == 1:
        name = "flush"
    if len(ranks) == 5 and ranks[0] - ranks[-1] == 4:
        name = ("royal_flush" if ranks[0] == ACE else "straight_flush") if name else "straight"
    return POINTS.get(name, 0), ranks, name


def exchange(hands, stock, barred):
    for player, hand in enumerate(hands):
        ranks = [rank for rank, _ in hand]
        if player not in barred and poker_hand(hand)[0] < POINTS["straight"]:
            stock += [card for card in hand if ranks.count(card[0]) == 1]
            hand[:] = [card for card in hand if ranks.count(card[0]) > 1]
            hand += [stock.pop(0) for _ in range(5 - len(hand))]


def play_a_deal(chance, totals):
    """Returns the tallies, and brings `totals` up to date."""
    players, stock = range(len(totals)), chance.sample(PACK, len(PACK))
    hands, tallies = [[stock.pop() for _ in range(5)] for _ in players], [{} for _ in players]
    barred = [player for player in players if totals[player] >= 42]

    def best_hand(key):
        best = max(players, key=lambda player: poker_hand(hands[player])[:2])
        worth, _, name = poker_hand(hands[best])
        if name == "four_of_a_kind" and key != "final_hand":
            totals[:] = [total if player == best else 0 for player, total in enumerate(totals)]
            tallies[best]["resets"] = True
        elif name:
            tallies[best][key] = name
            totals[best] += worth
        return "resets" not in tallies[best]

    for key in ("first_hand", "second_hand"):
        exchange(hands, stock, barred)
        if not best_hand(key):
            return tallies
    exchange(hands, stock, barred)
    caller = next((p for p in players if totals[p] >= 15 and chance.random() < 0.2), None)
    takers = [taker for taker, _ in play_tricks(chance, hands, caller or 0)]
    if caller is None:
        tallies[takers[-1]]["last_trick"] = True
        totals[takers[-1]] += 5
    else:
        is_made = takers == [caller] * 5
        tallies[caller]["chicago"] = "made" if is_made else "failed"
        totals[caller] += 15 if is_made else -15
        if not is_made:
            return tallies
    best_hand("final_hand")
    return tallies


def test_whole_matches_with_a_real_pack_score_as_on_paper():
    seen = set()
    for seed in range(15):
        chance, totals, deals = Random(seed), [0] * (2 + seed % 5), []
        while max(totals) < 52:
            deals.append(deal(*play_a_deal(chance, totals)))
        result = score(chicago(*deals, sides=[[name] for name in NAMES[: len(totals)]]))
        assert result["totals"] == totals
        assert result["winners"] == [side for side, n in enumerate(totals) if n == max(totals)]
        assert all(each["counted"] and not each["warnings"] for each in result["deals"])
        seen.update(item for each in deals for tally in each["tallies"] for item in tally.items())
    assert seen >= {("resets", True), ("chicago", "made"), ("chicago", "failed")}


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        (deal({"last_trick": True}, {"chicago": "made"}), "two_endings"),
        (deal({"last_trick": True, "resets": True}, {}, open=True), "two_endings"),
        (deal({"last_trick": True}, {"last_trick": True}), "misplaced_mark"),
        (deal({"chicago": "made"}, {"chicago": "failed"}), "misplaced_mark"),
        (deal({"resets": True}, {"resets": True}), "misplaced_mark"),
        (deal({"chicago": "failed"}, {"final_hand": "pair"}), "final_hand_not_played"),
        (deal({"resets": True, "final_hand": "pair"}, {}, open=True), "final_hand_not_played"),
        (deal({"first_hand": "five_aces", "last_trick": True}, {}), "invalid_value"),
        (points(1, 2, open=True), "points_and_items"),
    ],
)
def test_impossible_deals_are_refused(entered, code):
    assert refusals(chicago(entered)) == [code]


@pytest.mark.parametrize(
    ("before", "tally", "after", "warned"),
    [
        (14, {"chicago": "made", "second_hand": "pair"}, 30, False),
        (14, {"chicago": "made", "final_hand": "pair"}, 30, True),
        (14, {"chicago": "failed"}, 0, True),
        (-4, {"chicago": "failed", "first_hand": "pair"}, -3, True),
        (10, {"chicago": "failed", "adjustment": 7}, 7, True),
    ],
)
def test_a_call_goes_by_what_the_side_has_by_then(before, tally, after, warned):
    result = score(chicago(points(before, 0), deal(tally, {})))
    assert (result["totals"][0], warnings(result)) == (after, ["called_too_early"] * warned)


def test_four_of_a_kind_puts_the_others_at_zero_from_either_side_before_any_adjustment():
    reset = deal(
        {"resets": True, "first_hand": "flush"}, {"second_hand": "pair"}, {"adjustment": 2}
    )
    assert score(chicago(points(9, -6, 30), reset))["totals"] == [14, 0, 2]


def test_where_it_takes_a_chicago_to_win_one_from_any_earlier_deal_will_do():
    rules, made = {"chicago_to_win": True}, deal({"chicago": "made"}, {})
    assert not score(chicago(points(20, 60), made, rules=rules))["finished"]
    assert score(chicago(points(20, 60), made, points(17, 0), rules=rules))["winners"] == [0]


@pytest.mark.parametrize(("limit", "ended"), [(2, None), (None, "counted")])
def test_it_takes_no_chicago_to_win_at_the_deal_limit_or_when_ended_by_hand(limit, ended):
    rules, made = {"chicago_to_win": True, "deal_limit": limit}, deal({"chicago": "made"}, {})
    assert score(chicago(points(20, 60), made, rules=rules, ended=ended))["winners"] == [1]


def test_a_table_agreement_changes_no_sum_and_the_exchange_limit_can_be_lifted():
    entered = deal({"second_hand": "flush"}, {"last_trick": True})
    assert score(chicago(entered, rules={"three_exchanges": False}))["totals"] == [5, 5]
    assert (
        score(chicago(points(50, 0), rules={"exchange_limit": None}))["next"]["no_exchange"] == []
    )
