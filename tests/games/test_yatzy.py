"""Yatzy, with real dice. Scores are worked out from the dice here, without the game's code."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from tests.support.matches import NAMES, deal, document, refusals, score, warnings

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def on_paper(dice):
    counts = Counter(dice)

    def faces_with(least):
        return sorted((face for face in counts if counts[face] >= least), reverse=True)

    return {box: face * counts[face] for face, box in enumerate(UPPER, 1)} | {
        "pair": 2 * sum(faces_with(2)[:1]),
        "two_pairs": 2 * sum(faces_with(2)) if len(faces_with(2)) == 2 else 0,
        "three_of_a_kind": 3 * sum(faces_with(3)),
        "four_of_a_kind": 4 * sum(faces_with(4)),
        "small_straight": 15 if sorted(dice) == [1, 2, 3, 4, 5] else 0,
        "large_straight": 20 if sorted(dice) == [2, 3, 4, 5, 6] else 0,
        "full_house": sum(dice) if sorted(counts.values()) == [2, 3] else 0,
        "chance": sum(dice),
        "yatzy": 50 if len(counts) == 1 else 0,
    }


BOXES = list(on_paper([1] * 5))


def rolled(chance):
    dice = []
    for _ in range(3):
        kept = [face for face in dice if face == max(dice, key=dice.count)]
        dice = kept + [chance.randint(1, 6) for _ in range(5 - len(kept))]
    return dice


def turn(box, points):
    return {"box": box, "score": points}


def yatzy(*deals, **rest):
    return document(*deals, game="yatzy", **rest)


@pytest.mark.parametrize("box", BOXES)
def test_a_box_takes_exactly_the_scores_that_five_dice_can_give(box):
    throws = combinations_with_replacement(range(1, 7), 5)
    taken = {points for points in range(52) if not refusals(yatzy(deal(turn(box, points))))}
    assert taken == {on_paper(dice)[box] for dice in throws} | {0}


@pytest.mark.parametrize(("players", "forced"), [(1, False), (4, False), (8, False), (3, True)])
def test_whole_matches_with_real_dice_score_as_on_paper(players, forced):
    rules, bonuses = {"forced": forced, "bonus_from": 42 if forced else 63}, set()
    for seed in range(20):
        chance, cards, deals = Random(seed), [{} for _ in range(players)], []
        for _ in BOXES:
            deals.append(deal())
            for card in cards:
                scores = on_paper(rolled(chance))
                free = [box for box in BOXES if box not in card]
                box = free[0] if forced else max(free, key=lambda b: scores[b] * (1 + (b in UPPER)))
                card[box] = scores[box]
                deals[-1]["tallies"].append(turn(box, scores[box]))
        bonus = [50 * (sum(map(card.get, UPPER)) >= rules["bonus_from"]) for card in cards]
        totals = [sum(card.values()) + extra for card, extra in zip(cards, bonus, strict=True)]
        result = score(yatzy(*deals, rules=rules, sides=[[name] for name in NAMES[:players]]))
        assert result["totals"] == totals
        assert result["winners"] == [side for side, n in enumerate(totals) if n == max(totals)]
        assert not any(each["warnings"] for each in result["deals"])
        assert not score(yatzy(*deals[:-1], rules=rules))["finished"]
        bonuses.update(bonus)
    assert bonuses == {0, 50}


def test_a_score_needs_a_box_and_a_box_alone_is_struck_out():
    assert refusals(yatzy(deal({"score": 5}, turn("ones", 1)))) == ["score_without_box"]
    assert refusals(yatzy(deal({}, {}))) == ["empty_deal"]
    assert score(yatzy(deal({"box": "yatzy"}, {})))["next"]["turn"] == 1


def test_a_box_that_is_filled_again_brings_the_bonus_no_nearer():
    result = score(yatzy(*[deal(turn("sixes", 30))] * 3))
    assert (result["totals"], warnings(result)) == ([30], ["box_filled"])


def test_the_bonus_is_given_once():
    deals = [deal(turn(box, 5 * face)) for face, box in enumerate(UPPER, 1)]
    points = [each["points"] for each in score(yatzy(*deals))["deals"]]
    assert points == [[5], [10], [15], [20], [75], [30]]


def test_a_missed_turn_keeps_the_match_going_and_an_open_deal_ends_nothing():
    deals = [deal(turn(box, 0), turn(box, 0) if box != "pair" else {}) for box in BOXES]
    assert score(yatzy(*deals))["next"]["turn"] == 1
    assert not score(yatzy(*deals, deal({}, turn("pair", 2), open=True)))["finished"]
    assert score(yatzy(*deals, deal({}, turn("pair", 2))))["winners"] == [1]
    assert score(yatzy(*deals, deal({}, turn("pair", 0))))["winners"] == [0, 1]
