"""Made-up but possible deals for any game, from nothing but the fields it declares."""

from dataclasses import replace
from random import Random
from typing import Any

from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet

_ATTEMPTS = 2000
_ATTEMPTS_AT_NO_WARNING = 50


class SimulationError(RuntimeError):
    """Sharing the game's fields out at random doesn't give a legal deal."""


def simulated_deal(scoresheet: Scoresheet, chance: Random) -> Deal:
    """Share things out at random until the game accepts it."""
    entries = scoresheet.scoring.entries_for(replay(scoresheet).board, None)
    for attempt in range(_ATTEMPTS):
        entry = entries[0] if attempt == 0 else chance.choice(entries[:-1] or entries)
        if attempt > _ATTEMPTS / 2:  # House rules can leave next to nothing legal but points.
            entry = entries[-1]
        tallies: list[dict[str, Any]] = [{} for _ in scoresheet.sides]
        for field in entry.fields:
            for side, value in field.sample(scoresheet.scoring.sides, chance).items():
                tallies[side][field.key] = value
        deal = {"tallies": tallies, **entry.sets}
        if not deal_problems(deal, scoresheet, 1):
            return deal
    raise SimulationError(f"No legal deal of {scoresheet.game.key} was found")


def played_out(scoresheet: Scoresheet, chance: Random, most_deals: int = 60) -> Scoresheet:
    """The match played on until it is won or has `most_deals`, with few warnings or none."""
    while len(scoresheet.deals) < most_deals:
        for _ in range(_ATTEMPTS_AT_NO_WARNING):
            longer = replace(
                scoresheet, deals=[*scoresheet.deals, simulated_deal(scoresheet, chance)]
            )
            result = replay(longer)
            if not result.deals[-1].warnings:
                break
        scoresheet = longer
        if result.finished:
            break
    return scoresheet
