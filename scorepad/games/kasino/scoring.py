"""Checking and scoring a deal of Kasino."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import Board, Deal, DealSwitch
from scorepad.engine.display import Display
from scorepad.engine.example import Example
from scorepad.engine.fields import ADJUSTMENT, Count, Field, Holders, Mark, Supply
from scorepad.engine.form.entries import Entry
from scorepad.engine.lines import Line, award, award_each, each, worth
from scorepad.engine.rules import Rule, Rules
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.engine.sums import DealSum
from scorepad.games.kasino.captures import capturing_under
from scorepad.games.kasino.examples import kasino_example
from scorepad.games.kasino.prizes import Majority, award_sweeps, idle_sweep_rules
from scorepad.games.kasino.rules import AGREEMENTS, SCORING_RULES

CUT_SHORT = DealSwitch("cut_short")

# Each has its key, its label, its name in messages, its number in a deck, and its points' rule.
_POINT_CARDS = (
    ("aces", Text("Aces"), Text("The aces"), 4, "ace_points"),
    ("big_casino", Text("♦10 Big"), Text("The big casinos"), 1, "big_casino_points"),
    ("little_casino", Text("♠2 Little"), Text("The little casinos"), 1, "little_casino_points"),
)


class KasinoState(NamedTuple):
    carried: Mapping[str, int] = MappingProxyType({})  # Unwon prizes, by their mark's key.
    home_first: Sequence[int] = ()  # Who reached the target before the last deal was over.


class Kasino(Scoring[KasinoState]):
    RULES: ClassVar[tuple[Rule, ...]] = (*SCORING_RULES, *AGREEMENTS)
    OFTEN_CHANGED: ClassVar[tuple[str, ...]] = (
        "target",
        "most_spades_points",
        "ace_one_or_fourteen",
        "building",
        "last_card_sweep",
    )
    DEAL_FIELDS = (CUT_SHORT,)

    def __init__(self, rules: Rules, sides: int) -> None:
        super().__init__(rules, sides)
        self.capturing = capturing_under(rules)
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
            if_misplaced=Problem("last_capture", Text("Exactly one side makes the last capture.")),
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

    @property
    def deal_sum(self) -> DealSum:
        least = sum(supply.total * points for supply, points in self.point_cards.items())
        spades = self.spades.points
        if self.counts_spades:
            spades = max(0, self.spades.supply.total - self.rules["spades_over"])
        prizes = spades + self.cards.points + self.rules["last_capture_points"]
        return DealSum(least, least + prizes)

    @property
    def prizes(self) -> list[Field]:
        """What the sides compete for in every deal."""
        most = [
            m.supply if m is self.spades and self.counts_spades else m.mark for m in self.majorities
        ]
        last = [self.last_capture] if self.rules["last_capture_points"] else []
        return [*self.scored_cards, *most, *last]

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
        yield Entry("tap", Text("Who got what"), (*common, *tapped))
        if counted != tapped:
            yield Entry("count", Text("Count cards"), (*common, *counted))
        if self.rules["count_as_taken"]:
            so_far = [replace(supply, partial=True) for supply in self.scored_cards]
            fields = (*so_far, *self.scored_counts())
            yield Entry(CUT_SHORT.key, Text("Won in mid-deal"), fields, {CUT_SHORT.key: True})

    def example(self) -> Example:
        return kasino_example(self)

    def rule_conflicts(self) -> Iterator[Problem]:
        if self.rules["count_as_taken"] and self.target is None:
            text = Text("Counting cards as they are taken needs a target.")
            yield Problem("nonsense", text, "count_as_taken")
        if self.counts_spades and self.rules["spades_over"] >= (total := self.spades.supply.total):
            text = Text("The pack has only %(total)s spades, so nobody would score.", total=total)
            yield Problem("nonsense", text, "spades_over")
        if not next(self.item_entries()).fields:
            yield Problem("nonsense", Text("Nothing scores under these rules."), "ace_points")

    def idle_rules(self) -> Iterator[str]:
        yield from super().idle_rules()
        yield from idle_sweep_rules(self.rules, len(self.sides))
        if self.counts_spades:
            yield "most_spades_points"
        if self.spades.mark.holders.at_most_one:
            yield "tied_spades"
        if not self.scored_cards:
            yield "swap_point_cards"
        if not (self.scored_cards or self.rules["sweep_points"]):
            yield "count_as_taken"

    def check(self, deal: Deal) -> Iterator[Problem]:
        """Checks only the fields that score under these house rules."""
        if deal.get(CUT_SHORT.key):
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
        if self.rules["last_capture_points"]:
            yield from self.last_capture.check(deal)

    def _check_cut_short(self, deal: Deal) -> Iterator[Problem]:
        if not self.rules["count_as_taken"]:
            text = Text("A deal can be cut short only when cards count as they are taken.")
            yield Problem("cut_short_not_allowed", text, CUT_SHORT.key)
        for supply in self.scored_cards:
            yield from replace(supply, partial=True).check(deal)
        too_early = [field for m in self.majorities for field in (m.mark, m.supply)]
        too_early += [self.last_capture] if self.rules["last_capture_points"] else []
        for field in too_early:
            if any(field.column(deal)):
                text = Text("A deal that is cut short has only aces, casinos and sweeps.")
                yield Problem("cut_short_with_marks", text, field.key)

    def opening_board(self) -> Board[KasinoState]:
        return Board((0,) * len(self.sides), KasinoState())

    def score(self, deal: Deal, board: Board[KasinoState]) -> DealScore[KasinoState]:
        lines = self.no_lines()
        for supply, points in self.point_cards.items():
            award_each(lines, supply, deal, points)
        award_sweeps(lines, self.sweeps, deal, self.rules, board.totals)
        home_first = self._home_first(deal, lines, board)
        carried = board.state.carried
        if not deal.get(CUT_SHORT.key):
            carried = self._award_prizes(lines, deal, carried)
        for count, points in self.variant_counts.items():
            award_each(lines, count, deal, points)
        warnings = list(self._warnings(deal, board, lines, home_first))
        return DealScore(lines, board._replace(state=KasinoState(carried, home_first)), warnings)

    def score_points_only(self, deal: Deal, board: Board[KasinoState]) -> DealScore[KasinoState]:
        nobody_home = board._replace(state=KasinoState(board.state.carried))
        return super().score_points_only(deal, nobody_home)

    def usual_points(self, deal: Deal, board: Board[KasinoState]) -> range:
        """Nothing scores below 0. Too much is caught by the deal's sum."""
        return range(MAX_NUMBER + 1)

    def _award_prizes(
        self, lines: list[list[Line]], deal: Deal, unwon: Mapping[str, int]
    ) -> dict[str, int]:
        """Awards the prizes that need a finished deal, and returns those that carry over."""
        carried = {}
        for majority in self.majorities:
            if majority is self.spades and self.counts_spades:
                free = self.rules["spades_over"]
                award(
                    lines, majority.supply, [max(0, n - free) for n in majority.supply.column(deal)]
                )
            else:
                key = majority.mark.key
                shares, carried[key] = majority.pay_out(deal, unwon.get(key, 0))
                award(lines, majority.mark, shares)
        award_each(lines, self.last_capture, deal, self.rules["last_capture_points"])
        return carried

    def _is_a_race(self, board: Board[KasinoState]) -> bool:
        # An extra deal after a tie starts beyond the target, so there the best total decides.
        return bool(
            self.rules["count_as_taken"] and self.target and max(board.totals) < self.target
        )

    def _home_first(
        self, deal: Deal, taken: list[list[Line]], board: Board[KasinoState]
    ) -> list[int]:
        """The sides that reached the target in mid-deal, where cards count as they are taken."""
        if not self._is_a_race(board):
            return []
        so_far = [
            total + adjustment + sum(line.points for line in lines)
            for total, adjustment, lines in zip(
                board.totals, ADJUSTMENT.column(deal), taken, strict=True
            )
        ]
        return [side for side in self.sides if so_far[side] >= self.rules["target"]]

    def _warnings(
        self,
        deal: Deal,
        board: Board[KasinoState],
        lines: list[list[Line]],
        home_first: Sequence[int],
    ) -> Iterator[Problem]:
        if len(home_first) > 1:
            text = Text(
                "%(who)s reached the target during the deal, so play went on past the end. "
                "The best total among them wins.",
                who=Who(*home_first),
            )
            yield Problem("played_past_the_end", text)
        elif (
            deal.get(CUT_SHORT.key)
            and (self._is_a_race(board) or not self.target)
            and not self._home_first(deal, lines, board)
        ):
            text = Text("The deal was cut short, but nobody has reached the target.")
            yield Problem("cut_short_too_early", text)

    def verdict(self, deal: Deal, board: Board[KasinoState]) -> Verdict | None:
        if board.state.home_first:
            reason = Text("First to %(target)s, counting cards as taken.", target=self.target)
            return self.best_wins(board.state.home_first, reason, deal, board)
        return super().verdict(deal, board)

    def break_tie(self, tied: tuple[int, ...], deal: Deal, board: Board[KasinoState]) -> Verdict:
        if self.rules["match_tie"] == "most_spades":
            shown = self.spades.supply if self.spades.is_counted(deal) else self.spades.mark
            spades = shown.column(deal)
            ahead = tuple(side for side in tied if spades[side] == max(spades[s] for s in tied))
            if len(ahead) == 1:
                total = board.totals[ahead[0]]
                return Verdict(ahead, Text("Level on %(total)s: most spades decides.", total=total))
        return super().break_tie(tied, deal, board)

    @property
    def display(self) -> Display:
        return KasinoDisplay(self)


class KasinoDisplay(Display):
    scoring: Kasino

    def explanation(self, rule: Rule) -> Text:
        if rule.key != "count_as_taken":
            return rule.explanation
        sweeps = [self.scoring.sweeps] if self.scoring.rules["sweep_points"] else []
        labels = [field.label for field in (*self.scoring.scored_cards, *sweeps, ADJUSTMENT)]
        return Text("What counts at once: %(items)s.", items=labels)

    def table_hint(self, board: Board[KasinoState]) -> Text | None:
        prizes = [
            Text("%(prize)s +%(points)s", prize=majority.mark.label, points=points)
            for majority in self.scoring.majorities
            if (points := board.state.carried.get(majority.mark.key))
        ]
        return Text("Carried over: %(prizes)s", prizes=prizes) if prizes else None
