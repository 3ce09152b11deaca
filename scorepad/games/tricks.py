"""What the trick-taking games share."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Count, Supply, share_out

PACK = 52
SUIT = 13
TRICKS = Count("tricks", Text("Tricks"))

_ALL_TO_ONE = 0.15


class AllTricks(Supply):
    """Every trick of the deal, shared out between the sides."""

    def check(self, deal: Deal) -> Iterator[Problem]:
        for problem in super().check(deal):
            yield replace(problem, text=miscounted(sum(self.column(deal)), self.total))


def miscounted(found: int, tricks: int) -> Text:
    return Text(
        "The tricks add up to %(found)s, but this deal has %(tricks)s. Count them again.",
        found=found,
        tricks=tricks,
    )


def bid_above(tricks: int) -> Text:
    return Text("No bid can be above the number of tricks, %(tricks)s.", tricks=tricks)


def bid_and_taken(bid: int, taken: int) -> Text:
    return Text("Bid %(bid)s, took %(taken)s", bid=bid, taken=taken)


def none_while_open(deal: Deal) -> Iterator[Problem]:
    if any(TRICKS.column(deal)):
        text = Text("An open deal holds no tricks. Finish it to enter them.")
        yield Problem("tricks_in_open_deal", text, TRICKS.key)


def simulated_shares(count: int, sides: range, chance: Random) -> list[int]:
    """Shares `count` at random. One side takes all unusually often, so that the demo shows it."""
    if chance.random() < _ALL_TO_ONE:
        taker = chance.choice(sides)
        return [count if side == taker else 0 for side in sides]
    shares = share_out(count, sides, chance)
    return [shares[side] for side in sides]
