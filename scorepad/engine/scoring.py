"""The base class of every game's rules. A game overrides only what it does differently."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, cast

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.deal import Board, Deal, DealField, State
from scorepad.engine.display import Display
from scorepad.engine.example import Example
from scorepad.engine.fields import ADJUSTMENT, POINTS, Field
from scorepad.engine.form.entries import POINTS_ONLY, Entry
from scorepad.engine.lines import Line, award_each
from scorepad.engine.rules import ENDING_RULES, MATCH_TIE, Agreement, Rule, Rules
from scorepad.engine.sums import DealSum, unusual_points


class DealScore(NamedTuple, Generic[State]):
    """A scored deal: each side's lines, and the next board. `replay` updates the board's totals."""

    lines: list[list[Line]]
    board: Board[State]
    warnings: Sequence[Problem] = ()


class Verdict(NamedTuple):
    """The match has reached its end. If `winners` is empty it is tied, and play goes on."""

    winners: tuple[int, ...]
    reason: Text


class Scoring(ABC, Generic[State]):
    """A game's rules, for one set of house rules and one number of sides.

    A game must supply `score`, `items`, `item_entries` and `example`. Instances are cached and
    shared between matches, so whatever changes during a match belongs in the `Board`.
    """

    RULES: ClassVar[tuple[Rule, ...]] = ENDING_RULES
    # The keys of the rules that tables most often differ on: five at most. The house-rules form
    # opens on these, or else on the first five.
    OFTEN_CHANGED: ClassVar[tuple[str, ...]] = ()
    BLOCKS: ClassVar[tuple[Rule, ...]] = ()  # Rules that only the game editor changes.
    DEAL_FIELDS: ClassVar[tuple[DealField, ...]] = ()
    scored_in_points: ClassVar[bool] = True
    has_dealer: ClassVar[bool] = True  # If not, pages neither show nor ask who deals.
    for_stakes: ClassVar[bool] = False  # The totals are winnings, for the players to settle.

    def __init__(self, rules: Rules, sides: int) -> None:
        self.rules = rules
        self.sides = range(sides)

    # Checking and scoring a deal

    def opening_board(self) -> Board[State]:
        """The board before the first deal. Override it to add a state or other starting totals."""
        return Board((0,) * len(self.sides), cast(State, None))

    def check(self, deal: Deal) -> Iterator[Problem]:
        """Yields what makes a deal impossible, if it was entered item by item.

        Its keys and types are already checked. It can't see earlier deals.
        """
        for field in self.items:
            yield from field.check(deal)

    @abstractmethod
    def score(self, deal: Deal, board: Board[State]) -> DealScore[State]:
        """Scores a deal that was entered item by item, and not as points only.

        Stored deals are not checked again, so this must not raise.
        """

    @property
    def counts_apart(self) -> bool:
        """Whether each side counts for itself, so that its tally can be saved before the others.

        `check` is then also given each tally alone, in an open deal whose other tallies are empty.
        """
        return False

    def no_lines(self) -> list[list[Line]]:
        return [[] for _ in self.sides]

    def sitting_out(self, deal: Deal) -> list[int]:
        """The sides that take no part in the deal."""
        return []

    def is_between_deals(self, deal: Deal) -> bool:
        """Whether no cards were dealt, as when someone only goes home.

        Such an entry doesn't count towards the deal limit or move the dealer on.
        """
        return False

    # Ending the match

    @property
    def target(self) -> int | None:
        return self.rules.get("target")

    @property
    def deal_limit(self) -> int | None:
        """The most deals that the match can have, set by a house rule or by the game."""
        return self.rules.get("deal_limit")

    @property
    def lowest_wins(self) -> bool:
        return False

    @property
    def ends_by_itself(self) -> bool:
        return bool(self.target or self.deal_limit)

    def verdict(self, deal: Deal, board: Board[State]) -> Verdict | None:
        """Who has won, if the match reaches its end with this deal. Otherwise None."""
        if self.target is not None and max(board.totals) >= self.target:
            reason = self._target_reached(self.target, board)
        elif self.deal_limit is not None and board.played >= self.deal_limit:
            reason = Plural("%(num)s deal is played.", "%(num)s deals are played.", board.played)
        else:
            return None
        return self.best_wins(self.sides, reason, deal, board)

    def _target_reached(self, target: int, board: Board[State]) -> Text:
        """Why the match ended. Where the lowest total wins, this names who hit the limit."""
        if not self.lowest_wins:
            return Text("The target of %(target)s is reached.", target=target)
        who = Who(*(side for side in self.sides if board.totals[side] >= target))
        return Text("%(who)s reached the limit of %(target)s.", who=who, target=target)

    def strength(self, board: Board[State], side: int) -> tuple[float, ...]:
        """A sort key for ranking the sides. Higher is better."""
        return (-board.totals[side] if self.lowest_wins else board.totals[side],)

    def best(self, board: Board[State], among: Sequence[int]) -> tuple[int, ...]:
        top = max(self.strength(board, side) for side in among)
        return tuple(side for side in among if self.strength(board, side) == top)

    def best_wins(
        self, among: Sequence[int], reason: Text, deal: Deal, board: Board[State]
    ) -> Verdict:
        best = self.best(board, among)
        return Verdict(best, reason) if len(best) == 1 else self.break_tie(best, deal, board)

    def break_tie(self, tied: tuple[int, ...], deal: Deal, board: Board[State]) -> Verdict:
        total = board.totals[tied[0]]
        if self.rules.get("match_tie", "shared") == "shared":
            return Verdict(tied, Text("Level on %(total)s: the win is shared.", total=total))
        if len(self.sides) == 2:
            return Verdict((), Text("Both have %(total)s: one more deal.", total=total))
        text = Text("%(who)s have %(total)s each: one more deal.", who=Who(*tied), total=total)
        return Verdict((), text)

    # Entering a deal

    @property
    @abstractmethod
    def items(self) -> tuple[Field, ...]:
        """All the game's own tally fields, even unscored ones, in the order they are asked for."""

    @abstractmethod
    def item_entries(self) -> Iterator[Entry]:
        """The ways to enter a deal item by item, quickest first."""

    @property
    def extras(self) -> tuple[Field, ...]:
        """Rarely needed fields that go with every entry."""
        return (ADJUSTMENT,) if self.scored_in_points else ()

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (*self.items, POINTS, ADJUSTMENT) if self.scored_in_points else self.items

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        entries = tuple(entry for entry in self.item_entries() if entry.fields)
        return (*entries, POINTS_ONLY) if self.scored_in_points else entries

    def entries_for(self, board: Board[State], begun: Deal | None) -> tuple[Entry, ...]:
        """The entries to offer for the deal after `board`. `begun` is that deal, if it is open.

        A game may narrow an entry's fields here, such as to this deal's number of cards.
        """
        return self.entries

    @cached_property
    def meaningful_zeros(self) -> frozenset[str]:
        """The tally keys for which 0 means something other than leaving the key out."""
        asked = (field for entry in self.entries for field in entry.fields)
        return frozenset(field.key for field in asked if field.zero_differs_from_none)

    def telling_zeros(self, tally: Mapping[str, Any]) -> dict[str, Any]:
        """The tally's values for `meaningful_zeros`, which a fingerprint keeps even if 0."""
        return {key: tally[key] for key in self.meaningful_zeros if key in tally}

    # Deals that are entered as points only

    def points_only_tally(self, tally: Mapping[str, Any], lines: Sequence[Line]) -> dict[str, Any]:
        """A tally of points that can replace `tally`, which gave these lines."""
        adjustment = tally.get(ADJUSTMENT.key, 0)
        points = {POINTS.key: sum(line.points for line in lines) - adjustment}
        return points | {ADJUSTMENT.key: adjustment} if adjustment else points

    def score_points_only(self, deal: Deal, board: Board[State]) -> DealScore[State]:
        lines = self.no_lines()
        award_each(lines, POINTS, deal, 1)
        known, usual = self.deal_sum, self.usual_points(deal, board)
        warnings = known.warnings(sum(POINTS.column(deal))) if known else []
        if usual and not warnings:
            warnings = unusual_points(usual, deal)
        return DealScore(lines, board, warnings)

    def usual_points(self, deal: Deal, board: Board[State]) -> Sequence[int] | None:
        """The points that one side can expect from this deal, sorted. Others get a warning."""
        return None

    @property
    def deal_sum(self) -> DealSum | None:
        """What the points of a deal should add up to, if the game has a known sum."""
        return None

    # House rules

    @classmethod
    def rule_errors(cls, rules: Rules) -> Sequence[Problem]:
        """What makes these rules impossible to score by, although each is valid alone.

        Such rules are refused everywhere, and so never stored.
        """
        return ()

    def rule_conflicts(self) -> Iterator[Problem]:
        """Yields a problem for rules that can be scored by, but make no sense together.

        Forms refuse them. The API and imports don't.
        """
        return iter(())

    def idle_rules(self) -> Iterator[str]:
        """Yields the keys of rules that have no effect here, for reasons other than `needs`."""
        if len(self.sides) == 1 or not (self.target or self.deal_limit):
            yield MATCH_TIE.key

    @cached_property
    def rules_in_effect(self) -> Mapping[str, Rule]:
        """The rules that affect this match. The rules sheet mentions only these."""
        declared, idle = {rule.key: rule for rule in self.RULES}, set(self.idle_rules())

        def applies(rule: Rule) -> bool:
            if rule.key in idle:
                return False
            return not rule.needs or bool(self.rules[rule.needs] and applies(declared[rule.needs]))

        return {key: rule for key, rule in declared.items() if applies(rule)}

    @cached_property
    def agreements(self) -> list[Agreement]:
        return [rule for rule in self.rules_in_effect.values() if isinstance(rule, Agreement)]

    # Showing the game

    @abstractmethod
    def example(self) -> Example:
        """The rules sheet's example deal. It must be legal, and show what usually scores."""

    def simulated_deal(self, entry: Entry, board: Board[State], chance: Random) -> Deal | None:
        """A random finished deal for the demo and tests. None samples each field separately."""
        return None

    @property
    def display(self) -> Display:
        """The hints and names that pages show besides the points."""
        return Display(self)
