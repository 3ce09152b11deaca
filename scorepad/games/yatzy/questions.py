"""Asking for a turn on the card itself, and for a whole round when it is corrected."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from scorepad.core.text import Text
from scorepad.engine.fields.choices import OneOf
from scorepad.engine.questions.question import (
    AnswerError,
    Inputs,
    Question,
    Tallies,
    Turn,
    Written,
)
from scorepad.games.yatzy.card import BOXES, SCORES, Column

_NO_BOX = Text("Tap a box on the card, and then its score.")


@dataclass(frozen=True, eq=False)
class BoxField(OneOf):
    def question(self, name: str, sides: range) -> Question:
        return Round(self, name, sides)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {side: chance.choice(list(BOXES)) for side in sides}


@dataclass(frozen=True, eq=False)
class Round(Question):
    """A list of every box and score for each side. A turn is written `pair:8`."""

    shape = "round"
    stylesheets = ("quick", "scorecard")

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(("box", "score"))

    def scores(self, box: str) -> list[int]:
        return [0, *SCORES[box]]

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        return self.column(self.answers(inputs, above))

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        return [_tally(inputs.text(self.box(side))) for side in self.sides]

    def write(self, tallies: Tallies) -> Written:
        for side, tally in enumerate(tallies):
            if "box" in tally:
                yield self.box(side), f"{tally['box']}:{tally.get('score', 0)}"


@dataclass(frozen=True, eq=False)
class Card(Round):
    """A tap on a box, and one on its score.

    A free box is `side:deal:box:` and a filled one `side:deal:box:score`, each under a name of its
    own, so that a move can hold both.
    """

    shape = "turn"

    columns: Sequence[Column] = ()
    played: int = 0

    @property
    def saves_at_once(self) -> bool:
        return True

    def answers(self, inputs: Inputs, above: Tallies) -> Tallies:
        if not (turn := self.turn(inputs)):
            raise AnswerError(_NO_BOX)
        target = self._tapped_box(inputs, self.name)
        if target and target.side != turn.side:
            raise AnswerError(Text("A turn can only be moved within its own column."))
        tally = _tally(inputs.tapped(self.name) or "")
        if not (tally or turn.replaces):
            raise AnswerError(_NO_BOX)
        return [tally if side == turn.side else {} for side in self.sides]

    def turn(self, inputs: Inputs) -> Turn | None:
        free = self._tapped_box(inputs, self.name)
        filled = self._tapped_box(inputs, f"{self.name}-filled")
        return filled if inputs.text(f"{self.name}-move") else free or filled

    def boxes_in(self, inputs: Inputs) -> list[str]:
        """Each side's box in what `write` gave, or an empty string."""
        return [inputs.text(self.box(side)).partition(":")[0] for side in self.sides]

    def _tapped_box(self, inputs: Inputs, name: str) -> Turn | None:
        side, number, box, score = (*inputs.text(name).split(":"), "", "", "")[:4]
        if side not in map(str, self.sides) or not _is_small_number(number):
            return None
        held = {"box": box, "score": int(score)} if _is_small_number(score) else {}
        return Turn(int(side), int(number), {key: n for key, n in held.items() if n} or None)


def _is_small_number(typed: str) -> bool:
    return typed.isascii() and typed.isdigit() and len(typed) <= 4


def _tally(written: str) -> dict[str, Any]:
    box, _, score = written.partition(":")
    if written and not (box in BOXES and _is_small_number(score)):
        raise AnswerError(_NO_BOX)
    return {"box": box, "score": int(score)} if written else {}
