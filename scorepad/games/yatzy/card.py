"""The Nordic Yatzy card: its boxes, what each can hold, and asking for a turn or a round on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.fields import OneOf
from scorepad.engine.form.questions import AnswerError, Inputs, Question, Tallies, Turn, Written

Dice = tuple[int, ...]

FACES = range(1, 7)

_NO_BOX = Text("Tap a box on the card, and then its score.")


class Box(NamedTuple):
    label: Text
    throws: tuple[Dice, ...]  # The combinations that score in it. Empty means any five dice.
    face: int | None = None  # Only for a box in the upper section.
    worth: int | None = None  # In place of the sum of the dice.

    @property
    def scores(self) -> list[int]:
        """The possible scores, other than the 0 that strikes the box out."""
        sums = {self.worth or sum(dice) for dice in self.throws}
        return sorted(sums) or list(range(5, 31))


def _upper(label: Text, face: int) -> Box:
    return Box(label, tuple((face,) * count for count in range(1, 6)), face)


def _alike(*counts: int) -> tuple[Dice, ...]:
    """Every combination with these counts of different faces. (3, 2) gives the full houses."""
    return tuple(
        tuple(face for face, count in zip(faces, counts, strict=True) for _ in range(count))
        for faces in permutations(FACES, len(counts))
    )


BOXES = {
    "ones": _upper(Text("Ones"), 1),
    "twos": _upper(Text("Twos"), 2),
    "threes": _upper(Text("Threes"), 3),
    "fours": _upper(Text("Fours"), 4),
    "fives": _upper(Text("Fives"), 5),
    "sixes": _upper(Text("Sixes"), 6),
    "pair": Box(Text("Pair"), _alike(2)),
    "two_pairs": Box(Text("Two pairs"), _alike(2, 2)),
    "three_of_a_kind": Box(Text("3 of a kind"), _alike(3)),
    "four_of_a_kind": Box(Text("4 of a kind"), _alike(4)),
    "small_straight": Box(Text("Small straight"), ((1, 2, 3, 4, 5),)),
    "large_straight": Box(Text("Large straight"), ((2, 3, 4, 5, 6),)),
    "full_house": Box(Text("Full house"), _alike(3, 2)),
    "chance": Box(Text("Chance"), ()),
    "yatzy": Box(Text("Yatzy"), _alike(5), worth=50),
}
SCORES = {key: box.scores for key, box in BOXES.items()}
UPPER = {key: box.face for key, box in BOXES.items() if box.face}


def score_of(dice: Dice, key: str) -> int:
    """The most that five dice give in a box."""
    box = BOXES[key]
    fitting = (t for t in box.throws or (dice,) if all(t.count(n) <= dice.count(n) for n in t))
    return max((box.worth or sum(throw) for throw in fitting), default=0)


class Filled(NamedTuple):
    score: int
    number: int  # The deal that it was filled in.


class Column(NamedTuple):
    boxes: Mapping[str, Filled]
    missed: tuple[int, ...] = ()  # The deals in which the side has had no turn.

    @property
    def free(self) -> list[str]:
        return [key for key in BOXES if key not in self.boxes]

    @property
    def upper_sum(self) -> int:
        return sum(filled.score for key, filled in self.boxes.items() if key in UPPER)

    @property
    def has_begun_above(self) -> bool:
        return any(key in UPPER for key in self.boxes)

    def can_reach(self, bonus_from: int) -> bool:
        return self.upper_sum + sum(5 * UPPER.get(key, 0) for key in self.free) >= bonus_from

    def lead(self, bonus_from: int) -> int:
        """How far the upper section is ahead of the bonus pace. At 63, that is 3 dice a box."""
        faces = sum(UPPER.get(key, 0) for key in self.boxes)
        return (self.upper_sum * sum(FACES) - bonus_from * faces) // sum(FACES)


@dataclass(frozen=True, eq=False)
class BoxField(OneOf):
    def question(self, name: str, sides: range) -> Question:
        return Round(self, name, sides)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {side: chance.choice(list(BOXES)) for side in sides}


@dataclass(frozen=True, eq=False)
class Round(Question):
    """Asks for a whole round: each side picks a box and a score from a list, such as `pair:8`."""

    shape = "round"
    stylesheets = ("matches/quick", "games/scorecard")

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
    """Asks for one turn on the card: a tap on a box, and a tap on its score.

    A free box is sent as `side:deal:box:` and a filled one as `side:deal:box:score`. They have
    different input names, so that moving a turn can send both.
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
