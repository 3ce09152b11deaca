"""A game's example deal, scored under a match's rules and laid out row by row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.example import Taken
from scorepad.engine.lines import Line
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Scoresheet


class Row(NamedTuple):
    item: str
    label: Text
    points: int | None  # None for what has no line of its own, such as a hand.
    cards: Sequence[str] = ()
    hints: Sequence[Text] = ()


class WorkedDeal(NamedTuple):
    rows: list[list[Row]]  # By side.
    totals_before: Sequence[int]
    result: Result


def worked_deal(scoresheet: Scoresheet) -> WorkedDeal:
    """Scores the game's example with this match's rules and sides, ignoring its own deals."""
    example = scoresheet.scoring.example()
    result = replay(
        replace(
            scoresheet,
            deals=[example.deal],
            starting_totals=example.totals_before,
            ended=None,
            final_totals=None,
            named_winners=None,
        )
    )
    (scored,) = result.deals
    rows = [list(_rows(*side)) for side in zip(example.taken, scored.lines, strict=True)]
    return WorkedDeal(rows, scored.board_before.totals, result)


def _rows(taken: Sequence[Taken], lines: Sequence[Line]) -> Iterator[Row]:
    """What was taken, each with its points, and then the lines that follow from it."""
    left = list(lines)
    for each in taken:
        line = next((line for line in left if line.item == each.field.key), None)
        left = [other for other in left if other is not line]
        label = each.label or each.field.label
        yield Row(each.field.key, label, line.points if line else None, each.cards, each.hints)
    yield from (Row(line.item, line.label, line.points) for line in left)
