"""Random legal deals of any game, for the sample group and the tests."""

from dataclasses import replace
from random import Random
from typing import Any

from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Board, Deal
from scorepad.engine.form.entries import POINTS_ONLY, Entry
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet

_ATTEMPTS = 2000
_ATTEMPTS_AT_NO_WARNING = 50


class SimulationError(RuntimeError):
    """No legal deal was found by filling in the game's fields at random."""


def simulated_deal(scoresheet: Scoresheet, chance: Random) -> Deal:
    """Return a random legal deal to play next in this match."""
    return _deal_after(replay(scoresheet).board, scoresheet, chance)


def _deal_after(board: Board[Any], scoresheet: Scoresheet, chance: Random) -> Deal:
    scoring = scoresheet.scoring
    entries = scoring.entries_for(board, None)
    for attempt in range(_ATTEMPTS):
        entry = entries[0] if attempt == 0 else chance.choice(entries[:-1] or entries)
        if attempt > _ATTEMPTS / 2:  # House rules can leave next to nothing legal but points.
            entry = entries[-1]
        own = None if entry is POINTS_ONLY else scoring.simulated_deal(entry, board, chance)
        deal = own or _field_by_field(entry, scoring.sides, chance)
        if not deal_problems(deal, scoresheet, 1):
            return deal
    raise SimulationError(f"No legal deal of {scoresheet.game.key} was found")


def _field_by_field(entry: Entry, sides: range, chance: Random) -> Deal:
    tallies: list[dict[str, Any]] = [{} for _ in sides]
    for field in entry.fields:
        for side, value in field.sample(sides, chance).items():
            tallies[side][field.key] = value
    return {"tallies": tallies, **entry.sets}


def played_out(scoresheet: Scoresheet, chance: Random, most_deals: int = 60) -> Scoresheet:
    """Add random deals until the match is over or has `most_deals`, avoiding warnings if it can."""
    board = replay(scoresheet).board
    while len(scoresheet.deals) < most_deals:
        for _ in range(_ATTEMPTS_AT_NO_WARNING):
            deal = _deal_after(board, scoresheet, chance)
            longer = replace(scoresheet, deals=[*scoresheet.deals, deal])
            result = replay(longer)
            if not result.deals[-1].warnings:
                break
        scoresheet, board = longer, result.board
        if result.finished:
            break
    return scoresheet
