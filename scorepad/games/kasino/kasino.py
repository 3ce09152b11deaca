"""Kasino in its Nordic forms, the American game, and one for children."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.fields import Count, Deal, Entry, Field, Holders, Mark, Supply
from scorepad.engine.game import Game, Lineup, Preset, Record, lineups_for
from scorepad.engine.rules import Rule, Rules
from scorepad.engine.scoring import (
    Board,
    DealScore,
    Line,
    Scoring,
    Verdict,
    award,
    award_each,
    each,
    worth,
)
from scorepad.games.kasino.majority import Majority
from scorepad.games.kasino.rules import AGREEMENTS, SCORING_RULES

CUT_SHORT = "cut_short"
MOST_SWEEPS = Record(Text("Most sweeps in a deal"), "sweeps")

# Key, label, name in a message, number in a deck, and the rule that gives the points.
_POINT_CARDS = (
    ("aces", Text("Aces"), Text("The aces"), 4, "ace_points"),
    ("big_casino", Text("♦10 Big"), Text("The big casinos"), 1, "big_casino_points"),
    ("little_casino", Text("♠2 Little"), Text("The little casinos"), 1, "little_casino_points"),
)


class Kasino(Scoring):
    RULES: ClassVar[tuple[Rule, ...]] = (*SCORING_RULES, *AGREEMENTS)
    FLAGS = (CUT_SHORT,)

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.point_cards: dict[Supply, int] = {}
        for key, label, what, in_deck, rule in _POINT_CARDS:
            total, points = in_deck * rules["decks"], rules[rule]
            hint = worth(points) if total == 1 else each(points)
            self.point_cards[Supply(key, label, hint, what=what, total=total)] = points
        self.spades = self._majority(
            "spades", 13, Text("Most spades"), Text("Spades"), Text("The spades")
        )
        self.cards = self._majority(
            "cards", 52, Text("Most cards"), Text("Cards"), Text("The cards")
        )
        self.last_capture = Mark(
            "last_capture",
            Text("Last capture"),
            worth(rules["last_capture_points"]),
            holders=Holders.ONE,
        )
        hint = each(rules["sweep_points"])
        if rules["sweep_cap"] is not None:
            hint = Text("only those made below %(cap)s", cap=rules["sweep_cap"])
        self.sweeps = Count("sweeps", Text("Sweeps"), hint)
        self.variant_counts: dict[Count, int] = {}  # Such as mulles, with the points for each.

        self.scored_cards = [supply for supply, points in self.point_cards.items() if points]
        self.counts_spades = rules["spades_over"] is not None
        self.majorities = [self.spades] if self.spades.points or self.counts_spades else []
        self.majorities += [self.cards] if self.cards.points else []

    def _majority(self, key: str, in_deck: int, prize: Text, label: Text, what: Text) -> Majority:
        total, points = in_deck * self.rules["decks"], self.rules[f"most_{key}_points"]
        can_tie = len(self.sides) > 2 or total % 2 == 0
        holders = Holders.ONE_OR_MORE if can_tie else Holders.ONE
        hint = Text("%(total)s in all", total=total)
        return Majority(
            Mark(f"most_{key}", prize, worth(points), holders=holders),
            Supply(key, label, hint, what=what, total=total, typed=True),
            points,
            self.rules[f"tied_{key}"],
        )

    @property
    def items(self) -> tuple[Field, ...]:
        majorities = (self.spades.mark, self.spades.supply, self.cards.mark, self.cards.supply)
        return (
            *self.point_cards,
            *majorities,
            self.last_capture,
            self.sweeps,
            *self.variant_counts,
        )

    def scored_counts(self) -> tuple[Field, ...]:
        counts = {self.sweeps: self.rules["sweep_points"], **self.variant_counts}
        return tuple(count for count, points in counts.items() if points)

    def item_entries(self) -> Iterator[Entry]:
        last = [self.last_capture] if self.rules["last_capture_points"] else []
        common = (*self.scored_cards, *last, *self.scored_counts())
        asked = list(self.majorities)
        if self.rules["match_tie"] == "most_spades" and self.spades not in asked:
            asked.append(self.spades)
        counted = [majority.supply for majority in asked]
        tapped = [m.supply if m is self.spades and self.counts_spades else m.mark for m in asked]
        yield Entry("tap", Text("Tap"), (*common, *tapped))
        if counted != tapped:
            yield Entry("count", Text("Count cards"), (*common, *counted))
        if self.rules["count_as_taken"]:
            so_far = [replace(supply, partial=True) for supply in self.scored_cards]
            fields = (*so_far, *self.scored_counts())
            yield Entry(CUT_SHORT, Text("Won in mid-deal"), fields, {CUT_SHORT: True})

    def rule_conflicts(self) -> Iterator[Problem]:
        if self.rules["count_as_taken"] and self.target is None:
            text = Text("Counting cards as they are taken needs a target.")
            yield Problem("nonsense", text, "count_as_taken")
        if self.counts_spades and self.rules["spades_over"] >= (total := self.spades.supply.total):
            text = Text("The pack has only %(total)s spades, so nobody would score.", total=total)
            yield Problem("nonsense", text, "spades_over")
        if not next(self.item_entries()).fields:
            yield Problem("nonsense", Text("Nothing scores under these rules."), "ace_points")

    def check(self, deal: Deal) -> Iterator[Problem]:
        if deal.get(CUT_SHORT):
            yield from self._check_cut_short(deal)
            return
        for supply in self.scored_cards:
            yield from supply.check(deal)
        if self.counts_spades and not self.spades.is_counted(deal):
            text = Text("Count the spades: these rules score them one by one.")
            yield Problem("spades_not_counted", text, self.spades.supply.key)
            return
        for majority in self.majorities:
            yield from majority.check(deal)
        if self.rules["last_capture_points"] and len(self.last_capture.marked(deal)) != 1:
            text = Text("Exactly one side makes the last capture.")
            yield Problem("last_capture", text, self.last_capture.key)

    def _check_cut_short(self, deal: Deal) -> Iterator[Problem]:
        if not self.rules["count_as_taken"]:
            text = Text("A deal can be cut short only when cards count as they are taken.")
            yield Problem("cut_short_not_allowed", text, CUT_SHORT)
        for supply in self.scored_cards:
            yield from replace(supply, partial=True).check(deal)
        too_early = [field for m in self.majorities for field in (m.mark, m.supply)]
        too_early += [self.last_capture] if self.rules["last_capture_points"] else []
        for field in too_early:
            if any(field.column(deal)):
                text = Text("A deal that is cut short has only aces, casinos and sweeps.")
                yield Problem("cut_short_with_marks", text, field.key)

    def score(self, deal: Deal, board: Board) -> DealScore:
        lines: list[list[Line]] = [[] for _ in self.sides]
        for supply, points in self.point_cards.items():
            award_each(lines, supply, deal, points)
        award(lines, self.sweeps, self._sweep_points(deal, board))
        home_first = self._home_first(lines, board)
        after = board if deal.get(CUT_SHORT) else self._award_prizes(lines, deal, board)
        for count, points in self.variant_counts.items():
            award_each(lines, count, deal, points)
        warnings = list(self._warnings(deal, board, lines, home_first))
        return DealScore(lines, after, warnings, home_first)

    def _award_prizes(self, lines: list[list[Line]], deal: Deal, board: Board) -> Board:
        """What only a whole deal gives. The board returned has the prizes that carry over."""
        carried = {}
        for majority in self.majorities:
            if majority is self.spades and self.counts_spades:
                free = self.rules["spades_over"]
                award(
                    lines, majority.supply, [max(0, n - free) for n in majority.supply.column(deal)]
                )
            else:
                key = majority.mark.key
                shares, carried[key] = majority.pay_out(deal, board.carried.get(key, 0))
                award(lines, majority.mark, shares)
        award_each(lines, self.last_capture, deal, self.rules["last_capture_points"])
        return board._replace(carried=carried)

    def _sweep_points(self, deal: Deal, board: Board) -> list[int]:
        sweeps = self.sweeps.column(deal)
        cancelled = min(sweeps) if self.rules["sweeps_cancel"] else 0
        cap = self.rules["sweep_cap"]
        capped = [cap is not None and total >= cap for total in board.totals]
        if self.rules["sweep_cap_scope"] == "table":
            capped = [any(capped)] * len(capped)
        return [
            0 if capped[side] else (sweeps[side] - cancelled) * self.rules["sweep_points"]
            for side in self.sides
        ]

    def _is_a_race(self, board: Board) -> bool:
        # An extra deal after a tie starts beyond the target, so there the best total decides.
        return bool(
            self.rules["count_as_taken"] and self.target and max(board.totals) < self.target
        )

    def _home_first(self, taken: list[list[Line]], board: Board) -> list[int]:
        if not self._is_a_race(board):
            return []
        return [
            side
            for side in self.sides
            if board.totals[side] + sum(line.points for line in taken[side]) >= self.rules["target"]
        ]

    def _warnings(
        self, deal: Deal, board: Board, lines: list[list[Line]], home_first: Sequence[int]
    ) -> Iterator[Problem]:
        if len(home_first) > 1:
            text = Text(
                "%(who)s reached the target during the deal, so play went on past the end. "
                "The best total among them wins.",
                who=Who(*home_first),
            )
            yield Problem("played_past_the_end", text)
        elif (
            deal.get(CUT_SHORT)
            and (self._is_a_race(board) or not self.target)
            and not self._home_first(lines, board)
        ):
            text = Text("The deal was cut short, but nobody has reached the target.")
            yield Problem("cut_short_too_early", text)

    def break_tie(self, tied: tuple[int, ...], deal: Deal, board: Board) -> Verdict:
        if self.rules["match_tie"] == "most_spades":
            shown = self.spades.supply if self.spades.is_counted(deal) else self.spades.mark
            spades = shown.column(deal)
            ahead = tuple(side for side in tied if spades[side] == max(spades[s] for s in tied))
            if len(ahead) == 1:
                total = board.totals[ahead[0]]
                return Verdict(ahead, Text("Level on %(total)s: most spades decides.", total=total))
        return super().break_tie(tied, deal, board)

    def table_note(self, board: Board) -> Text | None:
        prizes = [
            Text("%(prize)s +%(points)s", prize=majority.mark.label, points=points)
            for majority in self.majorities
            if (points := board.carried.get(majority.mark.key))
        ]
        return Text("Carried over: %(prizes)s", prizes=prizes) if prizes else None


SIDES = range(2, 5)
LINEUPS = (*lineups_for(SIDES), Lineup(2, 2))

_SWEDISH = {
    "most_spades_points": 2,
    "ace_one_or_fourteen": True,
    "high_casinos": False,
    "raise_builds": False,
}
_FINNISH = {
    "most_spades_points": 2,
    "last_capture_points": 0,
    "tied_spades": "split",
    "sweep_cap": 10,
    "count_as_taken": True,
    "last_card_sweep": False,
    "late_sweeps": False,
}
_AMERICAN = {
    "target": 21,
    "most_cards_points": 3,
    "last_capture_points": 0,
    "high_casinos": False,
    "building": True,
}
_CHILDREN = {
    "target": 11,
    "ace_points": 0,
    "big_casino_points": 0,
    "little_casino_points": 0,
    "most_spades_points": 2,
    "last_capture_points": 0,
    "sweep_points": 0,
    "high_casinos": False,
}

KASINO = Game(
    "kasino",
    Text("Kasino"),
    (
        Preset("norwegian", Text("Norwegian"), Kasino, SIDES),
        Preset("swedish", Text("Swedish"), Kasino, SIDES, _SWEDISH),
        Preset("finnish", Text("Finnish"), Kasino, SIDES, _FINNISH),
        Preset("american", Text("American"), Kasino, SIDES, _AMERICAN),
        Preset("children", Text("For children"), Kasino, SIDES, _CHILDREN),
    ),
    LINEUPS,
    asked_at_start={"target": (11, 16, 21, 50)},
    records=(MOST_SWEEPS,),
    preset_by_language={"nb": "norwegian", "sv": "swedish"},
)
