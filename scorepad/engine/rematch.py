"""Setting up a rematch."""

from dataclasses import replace

from scorepad.core.json_values import digest
from scorepad.engine.replay import Result, replay, seat_after
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet, round_the_table
from scorepad.engine.seating import LEFT


def played_again(scoresheet: Scoresheet, set_aside: Rules | None) -> Scoresheet:
    """An empty score sheet for a rematch, with the next player as its first dealer.

    `set_aside` holds the rules that "Play on" changed, with their original values. These are
    restored.
    """
    result = replay(scoresheet)
    staying = sides_staying(scoresheet, result)
    sides = [scoresheet.sides[side] for side in staying]
    dealer = scoresheet.chairs[next_to_deal(scoresheet, result)]
    return replace(
        scoresheet,
        sides=sides,
        first_dealer=round_the_table(sides).index(dealer._replace(side=staying.index(dealer.side))),
        rules={**scoresheet.rules, **(set_aside or {})},
        deals=[],
        ended=None,
        final_totals=None,
        starting_totals=None,
        named_winners=None,
        totals_when_named=None,
        note=None,
    )


def rematch_terms(scoresheet: Scoresheet, day: str) -> str:
    """A hash of a rematch's set-up. Two phones' rematches of a match are merged if it is equal."""
    game, preset = scoresheet.game.key, scoresheet.preset.key
    return digest([day, game, preset, scoresheet.sides, dict(scoresheet.scoring.rules)])


def sides_staying(scoresheet: Scoresheet, result: Result) -> list[int]:
    """The sides of a rematch: all but those who went home, if enough are left to play."""
    marked = {side for deal in result.deals if deal.counted for side in LEFT.marked(deal.entered)}
    gone = marked.intersection(result.board.out)
    staying = [side for side in scoresheet.scoring.sides if side not in gone]
    are_enough = len(staying) > 1 and len(staying) in scoresheet.preset.sides
    return staying if are_enough else list(scoresheet.scoring.sides)


def next_to_deal(scoresheet: Scoresheet, result: Result) -> int:
    """The seat in the finished match of the player who deals first in its rematch."""
    gone = set(scoresheet.scoring.sides).difference(sides_staying(scoresheet, result))
    return seat_after(result.next_dealer - 1, scoresheet, out=gone)
