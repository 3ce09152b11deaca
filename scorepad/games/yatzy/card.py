"""The Nordic Yatzy card: its boxes, what each can hold, and one player's column."""

from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from scorepad.core.text import Text

Dice = tuple[int, ...]

FACES = range(1, 7)


class Box(NamedTuple):
    label: Text
    throws: tuple[Dice, ...]  # The dice that can count in it. With none, all five do.
    face: int | None = None  # In the upper section.
    worth: int | None = None  # In place of the sum of the dice.

    @property
    def scores(self) -> list[int]:
        """Besides 0, which strikes it out."""
        sums = {self.worth or sum(dice) for dice in self.throws}
        return sorted(sums) or list(range(5, 31))


def _upper(label: Text, face: int) -> Box:
    return Box(label, tuple((face,) * count for count in range(1, 6)), face)


def _alike(*counts: int) -> tuple[Dice, ...]:
    """So many of one face, and so many of another."""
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
        """Points above what the filled boxes must give for the bonus: at 63, three dice in each."""
        faces = sum(UPPER.get(key, 0) for key in self.boxes)
        return (self.upper_sum * sum(FACES) - bonus_from * faces) // sum(FACES)
