"""Made-up but possible deals for any game, from nothing but the fields it declares."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from scorepad.engine.deals import deal_problems
from scorepad.engine.fields import Count, Deal, Field, Holders, Mark, Supply
from scorepad.engine.piles import Pile
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.thirty_one.hands import CARDS, Hand

_ATTEMPTS = 2000


def simulated_deal(scoresheet: Scoresheet, chance: Random) -> Deal:
    """Share things out at random until the game accepts it."""
    entries = scoresheet.scoring.entries
    for attempt in range(_ATTEMPTS):
        entry = entries[0] if attempt == 0 else chance.choice(entries[:-1] or entries)
        if attempt > _ATTEMPTS / 2:  # House rules can leave next to nothing legal but points.
            entry = entries[-1]
        tallies: list[dict[str, Any]] = [{} for _ in scoresheet.sides]
        for field in entry.fields:
            for side, value in _shares(field, len(tallies), chance).items():
                tallies[side][field.key] = value
        deal = {"tallies": tallies, **entry.flags}
        if not deal_problems(deal, scoresheet, 1):
            return deal
    raise RuntimeError(f"No legal deal of {scoresheet.game.key} was found")


def played_out(scoresheet: Scoresheet, chance: Random, most_deals: int = 60) -> Scoresheet:
    """The match played on, with nothing odd in it, until it is won or has `most_deals`."""
    finished = False
    while not finished and len(scoresheet.deals) < most_deals:
        longer = replace(scoresheet, deals=[*scoresheet.deals, simulated_deal(scoresheet, chance)])
        result = replay(longer)
        if not result.deals[-1].warnings:
            scoresheet, finished = longer, result.finished
    return scoresheet


def _shares(field: Field, sides: int, chance: Random) -> dict[int, Any]:
    def share_out(cards: int) -> Counter[int]:
        return Counter(chance.choices(range(sides), k=cards))

    match field:
        case Supply():
            return share_out(chance.randint(0, field.total) if field.partial else field.total)
        case Count():
            return share_out(chance.randint(0, 30 if field.typed else 3))
        case Mark(goes_with=None):
            holders = {Holders.ONE: 1, Holders.ONE_OR_MORE: 1 + (chance.random() < 0.1)}
            count = holders.get(field.holders, int(chance.random() < 0.9))
            return dict.fromkeys(chance.sample(range(sides), count), True)
        case Mark():
            return {}
        case Pile():
            piles: dict[int, dict[str, int]] = {side: {} for side in range(sides)}
            portion = 1 if field.shared_out else chance.uniform(0.1, 0.5)
            for cards in field.classes:
                for side, count in share_out(int(cards.in_pack * portion)).items():
                    piles[side][cards.key] = count
            return {
                s: pile if chance.random() < 0.3 else field.worth(pile) for s, pile in piles.items()
            }
        case Hand():
            pack = chance.sample(sorted(CARDS), 3 * sides)
            return {side: pack[side::sides] for side in range(sides)}
        case _:
            return {side: chance.randint(-5, 30) for side in range(sides)}
