"""What every way of scoring has in common. A game overrides only what it does differently."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.fields import ADJUSTMENT, POINTS, POINTS_ONLY, Deal, Entry, Field
from scorepad.engine.rules import ENDING_RULES, Agreement, Rule, Rules


class Line(NamedTuple):
    """Where some of a side's points came from."""

    item: str
    label: Text
    points: int


class Board(NamedTuple):
    """How a match stands between two deals."""

    totals: tuple[int, ...]
    played: int = 0
    pot: int = 0
    carried: Mapping[str, int] = MappingProxyType({})  # Unwon prizes, by field.
    out: Mapping[int, int] = MappingProxyType({})  # The deal in which each side went out.


class DealScore(NamedTuple):
    """One deal's lines by side, and the board with all but its totals brought up to date."""

    lines: list[list[Line]]
    board: Board
    warnings: Sequence[Problem] = ()
    home_first: Sequence[int] = ()  # Sides that reached the target before the deal was over.


class Verdict(NamedTuple):
    """A match is due to end. With no winners it is tied, and goes on."""

    winners: tuple[int, ...]
    reason: Text


class Scoring(ABC):
    """A way of scoring, under given rules and for a given number of sides."""

    RULES: ClassVar[tuple[Rule, ...]] = ENDING_RULES
    FLAGS: ClassVar[tuple[str, ...]] = ()  # Switches on the deal as a whole.
    scored_in_points: ClassVar[bool] = True
    open_table: ClassVar[bool] = False  # Sides may sit a deal out, or join late.

    def __init__(self, rules: Rules, sides: int) -> None:
        self.rules = rules
        self.sides = range(sides)

    @property
    @abstractmethod
    def items(self) -> tuple[Field, ...]:
        """The game's own tally fields, scored or not, in the order they are asked for."""

    @abstractmethod
    def item_entries(self) -> Iterator[Entry]:
        """The ways to enter a deal item by item, quickest first."""

    @abstractmethod
    def check(self, deal: Deal) -> Iterator[Problem]:
        """What makes a well-formed deal of items impossible. It can't see earlier deals."""

    @abstractmethod
    def score(self, deal: Deal, board: Board) -> DealScore:
        """Score a deal of items. Stored deals come here unchecked, so it never refuses."""

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (*self.items, POINTS, ADJUSTMENT) if self.scored_in_points else self.items

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        entries = tuple(entry for entry in self.item_entries() if entry.fields)
        return (*entries, POINTS_ONLY) if self.scored_in_points else entries

    @property
    def extras(self) -> tuple[Field, ...]:
        """Rarely needed fields that go with every entry."""
        return (ADJUSTMENT,) if self.scored_in_points else ()

    @cached_property
    def agreements(self) -> list[Agreement]:
        return [rule for rule in self.RULES if isinstance(rule, Agreement)]

    @property
    def target(self) -> int | None:
        return self.rules.get("target")

    @property
    def lowest_wins(self) -> bool:
        return False

    @property
    def markers(self) -> int | None:
        """How many markers each side starts with, where the totals are markers."""
        return None

    def rule_conflicts(self) -> Iterator[Problem]:
        """Rules that are legal one by one, but that no table means to combine."""
        return iter(())

    def opening_board(self) -> Board:
        return Board((self.markers or 0,) * len(self.sides))

    def sitting_out(self, deal: Deal) -> list[int]:
        return [side for side in self.sides if not deal["tallies"][side]] if self.open_table else []

    def strength(self, board: Board, side: int) -> tuple[float, ...]:
        """The greater, the better the side stands."""
        return (-board.totals[side] if self.lowest_wins else board.totals[side],)

    def best(self, board: Board, among: Sequence[int]) -> tuple[int, ...]:
        top = max(self.strength(board, side) for side in among)
        return tuple(side for side in among if self.strength(board, side) == top)

    def verdict(self, deal: Deal, board: Board, home_first: Sequence[int]) -> Verdict | None:
        """Whether the match is due to end after this deal, and who has won it."""
        if home_first:
            reason = Text("First to %(target)s, counting cards as taken.", target=self.target)
        elif self.target is not None and max(board.totals) >= self.target:
            reason = Text("The target of %(target)s is reached.", target=self.target)
        elif (limit := self.rules["deal_limit"]) is not None and board.played >= limit:
            reason = Plural("%(num)s deal is played.", "%(num)s deals are played.", board.played)
        else:
            return None
        best = self.best(board, home_first or self.sides)
        return Verdict(best, reason) if len(best) == 1 else self.break_tie(best, deal, board)

    def break_tie(self, tied: tuple[int, ...], deal: Deal, board: Board) -> Verdict:
        total = board.totals[tied[0]]
        if self.rules["match_tie"] == "shared":
            return Verdict(tied, Text("Level on %(total)s: the win is shared.", total=total))
        if len(self.sides) == 2:
            return Verdict((), Text("Both have %(total)s: one more deal.", total=total))
        text = Text("%(who)s have %(total)s each: one more deal.", who=Who(*tied), total=total)
        return Verdict((), text)

    def side_note(self, board: Board, side: int) -> Text | None:
        """A few words to stand under a side's total."""
        if self.target is None or board.totals[side] >= self.target:
            return None
        return Text("%(points)s to go", points=self.target - board.totals[side])

    def table_note(self, board: Board) -> Text | None:
        """Something that is at stake for the whole table."""
        return None

    def about_next_deal(self, board: Board) -> dict[str, Any]:
        """What the game adds to a result's `next`."""
        return {}


def each(points: int) -> Text:
    return Text("%(points)s each", points=points)


def worth(points: int) -> Text:
    return Plural("%(num)s point", "%(num)s points", points)


def award(lines: list[list[Line]], field: Field, points: Sequence[int]) -> None:
    """Give each side its points for a field. Nothing earns no line."""
    for side_lines, side_points in zip(lines, points, strict=True):
        if side_points:
            side_lines.append(Line(field.key, field.label, side_points))


def award_each(lines: list[list[Line]], field: Field, deal: Deal, points: int) -> None:
    award(lines, field, [taken * points for taken in field.column(deal)])
