"""Whole matches with real cards: each is legal, warns of nothing, and scores as its cards say."""

from random import Random

import pytest

from tests.games.packs import (
    ACE,
    KING,
    PACK,
    QUEEN,
    hands_of,
    play_kabal,
    play_tricks,
    taken_by,
    tricks_of,
)
from tests.support.matches import NAMES, deal, document, score

SEEDS = range(8)


def scored(game, players, deals, **rest):
    result = score(document(*deals, game=game, sides=[[n] for n in NAMES[:players]], **rest))
    assert not any(each["warnings"] for each in result["deals"])
    return result


def femkamp_tally(contract, player, tricks):
    cards = taken_by(player, tricks)
    return {
        "clubs": {"clubs": sum(suit == "C" for _, suit in cards)},
        "queens": {"queens": sum(rank == QUEEN for rank, _ in cards)},
        "king": {"king": (KING, "C") in cards},
        "last_trick": {"last_trick": tricks[-1][0] == player},
    }.get(contract, {"tricks": tricks_of(player, tricks)})


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_sjukamp_hands_out_its_penalties_and_ends_with_the_kabal(players):
    prices = {"pass": 1, "clubs": 1, "queens": 4, "king": 8, "last_trick": 6, "grand": -1}
    red_twos = [(2, "D"), (2, "H")][: 52 % players]
    for chance in map(Random, SEEDS):
        deals, totals = [], [0] * players
        for contract, price in prices.items():
            tricks = play_tricks(chance, hands_of(chance, players, 52, red_twos))
            tallies = [femkamp_tally(contract, player, tricks) for player in range(players)]
            deals.append(deal(*tallies, contract=contract))
            totals = [n + price * sum(t.values()) for n, t in zip(totals, tallies, strict=True)]
        kabal = list(zip(*play_kabal(chance, players), strict=True))
        deals.append(deal(*({"passes": p, "cards_left": c} for p, c in kabal), contract="kabal"))
        result = scored("femkamp", players, deals, rules={"king_points": 8, "last_trick_points": 6})
        assert result["totals"] == [n + sum(own) for n, own in zip(totals, kabal, strict=True)]
        assert sum(totals) == 13 + 16 + 8 + 6
        assert all(each["counted"] for each in result["deals"])
        assert result["totals"][result["winners"][0]] == min(result["totals"])


@pytest.mark.parametrize(("preset", "for_zero"), [("plump", 5), ("bondebridge", 10)])
@pytest.mark.parametrize("players", [2, 4, 8])
def test_plump_is_played_through_by_the_cards_that_it_calls_for(preset, for_zero, players):
    chance, deals, totals = Random(players), [], [0] * players
    while coming := (result := scored("plump", players, deals, preset=preset))["next"]:
        hands = hands_of(chance, players, coming["cards"])
        bids = [sum(rank >= QUEEN for rank, _ in hand) for hand in hands]
        if sum(bids) == coming["cards"]:
            bids[0] += -1 if bids[0] else 1
        tricks = play_tricks(chance, hands)
        tallies = [{"bid": bid, "tricks": tricks_of(p, tricks)} for p, bid in enumerate(bids)]
        deals.append(deal(*tallies))
        for player, bid in enumerate(bids):
            if bid == tricks_of(player, tricks):
                totals[player] += 10 + bid if bid else for_zero
    largest = min(10, 52 // players)
    assert len(deals) == (2 * largest - 2 + players if preset == "plump" else 2 * largest)
    assert result["totals"] == totals


@pytest.mark.parametrize(
    ("players", "kitty", "cards"),
    [(3, False, 17), (4, False, 13), (5, False, 10), (3, True, 16), (4, True, 12), (5, True, 10)],
)
def test_an_amerikaner_pair_wins_its_bid_just_when_it_took_that_many(players, kitty, cards):
    for chance in map(Random, range(30)):
        hands = hands_of(chance, players, cards)
        trumps, bid = hands[0][0][1], chance.randint((cards + 1) // 2, cards - 3)
        partner = max(range(1, players), key=lambda p: max((s == trumps, r) for r, s in hands[p]))
        tricks = play_tricks(chance, hands, trumps=trumps)
        points = [tricks_of(player, tricks) for player in range(players)]
        tallies = [{"tricks": taken} for taken in points]
        tallies[0], tallies[partner] = {"bid": bid}, {"partner": True}
        points[0] = points[partner] = bid if points[0] + points[partner] >= bid else -bid
        result = scored("amerikaner", players, [deal(*tallies)], rules={"kitty": kitty})
        assert result["totals"] == points


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_hearts_gives_what_the_cards_in_the_tricks_are_worth(players):
    worth = {card: 1 for card in PACK if card[1] == "H"} | {(QUEEN, "S"): 13}
    low_cards = [(2, "D"), (2, "C"), (3, "D"), (3, "C")][: 52 % players]
    for chance in map(Random, range(60)):
        tricks = play_tricks(chance, hands_of(chance, players, 52, low_cards))
        piles = [taken_by(player, tricks) for player in range(players)]
        tallies = [
            {"hearts": sum(suit == "H" for _, suit in pile), "spade_queen": (QUEEN, "S") in pile}
            for pile in piles
        ]
        points = [sum(worth.get(card, 0) for card in pile) for pile in piles]
        if 26 in points:
            points = [26 - own for own in points]
        assert scored("hearts", players, [deal(*tallies)])["totals"] == points


@pytest.mark.parametrize("packs", [1, 3])
def test_five_hundred_scores_any_number_of_packs_by_class_as_by_points(packs):
    kinds = ["ace" if rank == ACE else "high" if rank >= 10 else "low" for rank, _ in PACK]
    worth = {"low": 5, "high": 10, "ace": 15, "joker": 25}
    for chance in map(Random, SEEDS):
        cards = [*kinds, "joker", "joker"] * packs
        chance.shuffle(cards)
        sides = [
            {"melded": cards[p : 40 * packs : 3], "in_hand": cards[40 * packs + p :: 3]}
            for p in range(3)
        ]
        by_class = [
            {key: {c: pile.count(c) for c in pile} for key, pile in s.items()} for s in sides
        ]
        by_points = [{key: sum(map(worth.get, pile)) for key, pile in s.items()} for s in sides]
        points = [tally["melded"] - tally["in_hand"] for tally in by_points]
        for tallies in (by_class, by_points):
            assert scored("five_hundred", 3, [deal(*tallies)])["totals"] == points
