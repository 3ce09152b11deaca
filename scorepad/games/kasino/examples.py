"""The example deals on the rules sheets of Kasino, Mulle and Krypkasino."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from scorepad.core.text import Text
from scorepad.engine.example import Example, Taken, counted, piled
from scorepad.engine.fields import Count, Supply
from scorepad.engine.lines import each
from scorepad.engine.piles import Pile
from scorepad.engine.rules import Rules
from scorepad.games.kasino.prizes import Majority

if TYPE_CHECKING:
    from scorepad.games.kasino.scoring import Kasino

Shares = Iterator[tuple[int, Taken]]  # Each with the side that took it.

TWINS = ("9H", "9H")
TWINS_VALUE = 9

# Two decks' point cards other than the plain spades: class, card, and who takes each copy.
_PILES = (
    ("big_casino", "10D", (0, 0)),
    ("little_casino", "2S", (0, 1)),
    ("spade_ace", "AS", (1, 2)),
    ("other_ace", "AH", (3, 4)),
    ("other_ace", "AD", (5, 0)),
    ("other_ace", "AC", (2, 3)),
)


def example_of(shares: Iterable[tuple[int, Taken]], sides: range) -> Example:
    """Builds an example from (side, taken) pairs. Side numbers wrap around, so -1 is the last."""
    taken: list[list[Taken]] = [[] for _ in sides]
    for side, share in shares:
        taken[side % len(sides)].append(share)
    return Example(taken)


def kasino_example(scoring: "Kasino") -> Example:
    rules = scoring.rules
    shares = list(_point_card_shares(scoring))
    if scoring.counts_spades:
        shares += _spades_over_shares(scoring.spades.supply, rules["spades_over"])
    elif scoring.spades.points:
        shares.append((-1, _most_of(scoring.spades)))
    if scoring.cards.points:
        shares.append((-2, _most_of(scoring.cards)))
    shares += sweep_shares(scoring.sweeps, rules, scoring.sides)
    twins = TWINS if rules["decks"] == 2 else ("back",)
    for count, points in scoring.variant_counts.items():
        shares += [(1, counted(count, 1, each(points), cards=twins))] if points else []
    if rules["last_capture_points"] or not shares:  # An empty deal is not legal.
        shares.append((1, Taken(scoring.last_capture)))
    return example_of(shares, scoring.sides)


def _point_card_shares(scoring: "Kasino") -> Shares:
    """Shares out the point cards. The last side gets the spades, as it may need all of them."""
    decks, sides = scoring.rules["decks"], len(scoring.sides)
    takers = {
        "aces": {"AH": 0, "AD": 0, "AC": 0 if sides == 2 else 1, "AS": -1},
        "big_casino": {"10D": 0},
        "little_casino": {"2S": -1},
    }
    for supply, points in scoring.point_cards.items():
        held: dict[int, list[str]] = {}
        for deck in range(decks if points else 0):
            for card, side in takers[supply.key].items():
                taker = side if card.endswith("S") else side + deck
                held.setdefault(taker % sides, []).append(card)
        for side, cards in held.items():
            if supply.total == 1:
                yield side, Taken(supply, 1, cards)
            else:
                yield side, counted(supply, len(cards), each(points), cards=cards)


def _most_of(majority: Majority) -> Taken:
    total = majority.supply.total
    share = Text("%(count)s of %(total)s", count=total // 2 + 1, total=total)
    return Taken(majority.mark, hints=[share])


def _spades_over_shares(spades: Supply, free: int) -> Shares:
    most = min(spades.total, max(free + 2, spades.total // 2 + 1))
    hint = Text("a point for each over %(free)s", free=free)
    yield -1, counted(spades, most, hint)
    if most < spades.total:
        yield 0, counted(spades, spades.total - most, hint)


def sweep_shares(sweeps: Count, rules: Rules, sides: range) -> Shares:
    if not rules["sweep_points"]:
        return
    if not rules.get("sweeps_cancel"):
        yield 0, counted(sweeps, 2, each(rules["sweep_points"]))
        return
    cancelled = Text("one is cancelled, as everyone has one")
    yield 0, counted(sweeps, 3, cancelled, each(rules["sweep_points"]))
    yield from ((side, counted(sweeps, 1, cancelled)) for side in sides[1:])


def pile_shares(pile: Pile, sides: range) -> Shares:
    """Shares out all the point cards of two decks. The first side gets the most."""
    classes = {kind.key: kind for kind in pile.classes}
    spades = classes["other_spade"].in_pack
    few = spades // len(sides) - 1
    for side in sides:
        cards = [
            (key, card)
            for key, card, takers in _PILES
            for taker in takers
            if taker % len(sides) == side and classes[key].points
        ]
        held = dict(Counter(key for key, _ in cards))
        held["other_spade"] = few if side else spades - few * (len(sides) - 1)
        yield side, piled(pile, held, [*(card for _, card in cards), "S"])
