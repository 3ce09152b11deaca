"""The blocks that a game is built from, read from the JSON of its rules."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.text import Text
from scorepad.core.values import is_whole
from scorepad.engine.rules import Rules
from scorepad.games.pad.names import LAST_NAMES, NAMES, as_typed
from scorepad.games.pad.rules import (
    COLLECTING,
    DROPS,
    LAST_NAME,
    MARK_COUNT,
    OUT_FROM,
    ROWS,
    TWISTS,
)

Tally = Mapping[str, Any]


def _label(key: str, name: str | None) -> Text:
    return as_typed(name) if name else NAMES.get(key) or as_typed(key)


class Option(NamedTuple):
    key: str
    name: str | None
    points: int

    @property
    def label(self) -> Text:
        return _label(self.key, self.name)


class Row(NamedTuple):
    """One key of a tally: a number, a mark or a choice. Each kind uses only its own parts."""

    key: str
    kind: str
    name: str | None
    times: int = 1
    table: Sequence[int] = ()
    least: int | None = None
    most: int | None = None
    sum: int | None = None
    keys: Sequence[int] = ()
    points: int = 0
    held_by: str = "any"
    options: Sequence[Option] = ()

    @property
    def label(self) -> Text:
        return _label(self.key, self.name)

    @property
    def is_each_sides_own(self) -> bool:
        """Whether every side has its own answer, and not just the one that got something."""
        return self.kind == "number" or (self.kind == "mark" and self.held_by == "any")

    @property
    def lowest(self) -> int:
        least = -MAX_NUMBER if self.least is None else self.least
        return max(least, 0) if self.table else least

    @property
    def highest(self) -> int:
        most = MAX_NUMBER if self.most is None else self.most
        return min(most, len(self.table) - 1) if self.table else most

    def number_in(self, tally: Tally) -> int:
        """The number as typed. A deal in the log may be older than this row, and then has 0."""
        value = tally.get(self.key)
        return value if is_whole(value) else 0

    def worth(self, value: Any) -> int:
        """The points for a side's value, before any twist."""
        if self.kind == "mark":
            return self.points if value else 0
        if self.kind == "choice":
            return next((each.points for each in self.options if each.key == value), 0)
        if self.table:
            return self.table[value] if 0 <= value < len(self.table) else 0
        return int(value * self.times)


class Twist(NamedTuple):
    mark: str
    number: str
    whose: str
    times: int
    plus: int
    when: str
    spares_negative: bool

    def applied_to(self, points: int) -> int:
        return points * self.times + self.plus

    @property
    def in_signs(self) -> str:
        """What it does to a number, such as "× 2 + 10"."""
        times = [f"× {self.times}"] if self.times != 1 else []
        plus = [f"{'+' if self.plus > 0 else '-'} {abs(self.plus)}"] if self.plus else []
        return " ".join(times + plus).replace("-", "−")


class Collecting(NamedTuple):
    mark: str
    number: str
    others_get: str


class Drop(NamedTuple):
    at: int
    to: int
    once: bool


class MarkCount(NamedTuple):
    mark: str
    times: int


def _row(parts: dict[str, Any]) -> Row:
    options = [Option(**each) for each in parts.pop("options", ())]
    return Row(options=options, **parts)


def _last_name(parts: Mapping[str, Any] | None) -> Text | None:
    if not parts:
        return None
    return as_typed(parts["name"]) if parts["name"] else LAST_NAMES.get(parts["key"])


class Blocks:
    """A game's blocks, with every default filled in. The rules must have the right shape."""

    def __init__(self, rules: Rules) -> None:
        self.rows = tuple(_row(each) for each in ROWS.read(rules))
        self.row = {row.key: row for row in self.rows}
        self.twists = tuple(Twist(**each) for each in TWISTS.read(rules))
        collecting, count = COLLECTING.read(rules), MARK_COUNT.read(rules)
        self.collecting = Collecting(**collecting) if collecting else None
        self.out_from: int | None = rules.get(OUT_FROM.key)
        self.drops = tuple(Drop(**each) for each in DROPS.read(rules))
        self.mark_count = MarkCount(**count) if count else None
        self.last_name = _last_name(LAST_NAME.read(rules))
        # With a choice, an empty tally is a side that played and didn't get it.
        self.has_sitting_out = all(row.kind != "choice" for row in self.rows)

    def has_rows(self, tally: Tally) -> bool:
        """Whether the tally has any row's key, even with 0 or false."""
        return any(key in tally for key in self.row)

    def has_entry(self, tally: Tally) -> bool:
        """Whether the tally shows that its side played."""
        return "points" in tally or bool(tally.get("adjustment")) or self.has_rows(tally)

    def collects(self, row: Row, tally: Tally) -> bool:
        """Whether this side collects the row, and so has no number of its own in it."""
        collecting = self.collecting
        return bool(collecting and collecting.number == row.key and tally.get(collecting.mark))

    def rival_of(self, row: Row) -> Row | None:
        """The mark whose holder can't have this one too: the nearest above that one side has."""
        above = self.rows[: self.rows.index(row)] if row.held_by == "another" else ()
        return next((each for each in above[::-1] if each.held_by != "any"), None)

    def twists_of(self, row: Row) -> list[Twist]:
        return [twist for twist in self.twists if twist.number == row.key]
