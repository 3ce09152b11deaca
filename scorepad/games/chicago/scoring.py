"""Chicago, the Swedish game: poker hands score between exchanges, and then the last trick."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.deal import OPEN, Board, Deal, is_open
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken
from scorepad.engine.fields import Field
from scorepad.engine.form.entries import Entry, Saves, side_and_value
from scorepad.engine.form.questions import Offer
from scorepad.engine.game import BEST_DEAL, Game, Lineup, Preset, Record, Span, lineups_for
from scorepad.engine.lines import Line
from scorepad.engine.rules import Rules
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.games.chicago.rules import (
    CALL,
    ENDINGS,
    FINAL_HAND,
    FIRST_HAND,
    HANDS,
    LAST_TRICK,
    RESETS,
    RULES,
    SECOND_HAND,
    Held,
    early_hands,
    is_cut_short,
)

_OPEN = {OPEN.key: True}
_TRICKS = replace(LAST_TRICK, label=Text("The tricks"))  # One question for all the ENDINGS.
_RESET = Offer("resets", RESETS.label, {RESETS.key: True}, HANDS["four_of_a_kind"].label)


class History(NamedTuple):
    have_made_it: frozenset[int] = frozenset()
    began_with: Sequence[int] | None = None  # The totals before the last deal, while it is open.


class Chicago(Scoring[History]):
    RULES = RULES
    OFTEN_CHANGED = (
        "target",
        "last_trick_points",
        "chicago_points",
        "chicago_to_win",
        "exchange_limit",
    )
    DEAL_FIELDS = (OPEN,)

    @property
    def items(self) -> tuple[Field, ...]:
        return FIRST_HAND, SECOND_HAND, *ENDINGS, FINAL_HAND

    @property
    def has_calls(self) -> bool:
        """Whether there is anything to gain by calling Chicago."""
        return bool(self.rules["chicago_points"] or (self.rules["chicago_to_win"] and self.target))

    def hand_points(self, hand: str) -> int:
        return int(self.rules[f"{hand}_points"])

    def item_entries(self) -> Iterator[Entry]:
        return entries_under(self.rules)

    def entries_for(self, board: Board[History], begun: Deal | None) -> tuple[Entry, ...]:
        return entries_after(begun, self.entries)

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from super().check(deal)
        endings = [ending for ending in ENDINGS if any(ending.column(deal))]
        if len(endings) > 1:
            text = Text("A deal ends in one way only: the last trick, a Chicago or four of a kind.")
            yield Problem("two_endings", text, LAST_TRICK.key)
        if not endings and not is_open(deal):
            text = Text("Say who took the last trick, called Chicago or put the others at 0.")
            yield Problem("no_ending", text, LAST_TRICK.key)
        if is_cut_short(deal) and any(FINAL_HAND.column(deal)):
            text = Text("No final hand scores after a failed Chicago, or when the others go to 0.")
            yield Problem("final_hand_not_played", text, FINAL_HAND.key)

    def opening_board(self) -> Board[History]:
        return Board((0,) * len(self.sides), History())

    def score(self, deal: Deal, board: Board[History]) -> DealScore[History]:
        lines, warnings, resetting = self.no_lines(), [], RESETS.marked(deal)
        for side, tally in enumerate(deal["tallies"]):
            own = [*self._hand_lines(FIRST_HAND, tally), *self._hand_lines(SECOND_HAND, tally)]
            by_then = board.totals[side] + sum(line.points for line in own)
            if tally.get(CALL.key) and not self._may_call(by_then):
                warnings.append(self._called_too_early(side, by_then))
            own += [*self._trick_lines(tally, by_then), *self._hand_lines(FINAL_HAND, tally)]
            if resetting and side not in resetting:
                own = [Line(RESETS.key, Text("Put at 0 by four of a kind"), -board.totals[side])]
            lines[side] = own
        made = (side for side in self.sides if CALL.column(deal)[side] == "made")
        state = History(
            board.state.have_made_it.union(made), board.totals if is_open(deal) else None
        )
        return DealScore(lines, board._replace(state=state), warnings)

    def score_points_only(self, deal: Deal, board: Board[History]) -> DealScore[History]:
        state = board.state._replace(began_with=None)
        return super().score_points_only(deal, board._replace(state=state))

    def usual_points(self, deal: Deal, board: Board[History]) -> range:
        """From losing a whole total to four of a kind, up to the best deal with no royal flush."""
        best_hand = max(self.hand_points(hand) for hand in HANDS if hand != "royal_flush")
        call = self.rules["chicago_points"]
        most = 3 * best_hand + max(call, self.rules["last_trick_points"])
        return range(-max(call, *board.totals), most + 1)

    def _hand_lines(self, field: Held, tally: Mapping[str, Any]) -> Iterator[Line]:
        if hand := tally.get(field.key):
            yield Line(field.key, field.wording(hand), self.hand_points(hand))

    def _trick_lines(self, tally: Mapping[str, Any], by_then: int) -> Iterator[Line]:
        at_stake = self.rules["chicago_points"]
        if tally.get(LAST_TRICK.key):
            yield Line(LAST_TRICK.key, LAST_TRICK.label, self.rules["last_trick_points"])
        if call := tally.get(CALL.key):
            cost = at_stake if self.rules["below_zero"] else min(at_stake, max(by_then, 0))
            yield Line(CALL.key, CALL.options[call], at_stake if call == "made" else -cost)

    def _may_call(self, points: int) -> bool:
        return bool(self.rules["below_zero"] or points >= self.rules["chicago_points"])

    def _called_too_early(self, side: int, points: int) -> Problem:
        text = Text(
            "It takes %(least)s points to call Chicago, and %(who)s has %(points)s.",
            least=self.rules["chicago_points"],
            who=Who(side),
            points=points,
        )
        return Problem("called_too_early", text, CALL.key, side)

    def verdict(self, deal: Deal, board: Board[History]) -> Verdict | None:
        if not (self.rules["chicago_to_win"] and self.target):
            return super().verdict(deal, board)
        able = sorted(board.state.have_made_it)
        if any(board.totals[side] >= self.target for side in able):
            reason = Text("The target of %(target)s is reached.", target=self.target)
            return self.best_wins(able, reason, deal, board)
        if self.deal_limit is None or board.played < self.deal_limit:
            return None
        reason = Plural("%(num)s deal is played.", "%(num)s deals are played.", board.played)
        return self.best_wins(self.sides, reason, deal, board)

    def rule_conflicts(self) -> Iterator[Problem]:
        if not (self.rules["last_trick_points"] or any(map(self.hand_points, HANDS))):
            text = Text("No hand and no trick would give any points.")
            yield Problem("nothing_scores", text, "last_trick_points")

    def example(self) -> Example:
        taken: list[list[Taken]] = [[] for _ in self.sides]
        scoring = filter(self.hand_points, HANDS)
        fields = (*early_hands(self.rules), FINAL_HAND)
        for side, field, hand in zip((0, 1, 1), fields, scoring, strict=False):
            taken[side].append(Taken(field, hand, HANDS[hand].cards, label=field.wording(hand)))
        taken[0].append(Taken(LAST_TRICK))
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[History], chance: Random) -> Deal:
        tallies: list[dict[str, object]] = [{} for _ in self.sides]
        (ending,) = chance.choices(ENDINGS, weights=(16, 3, 1))
        for field in (*early_hands(self.rules), ending, FINAL_HAND):
            if not (field is FINAL_HAND and is_cut_short({"tallies": tallies})):
                for side, value in field.sample(self.sides, chance).items():
                    tallies[side][field.key] = value
        return {"tallies": tallies}

    def chicagos_made(self, deal: Deal, side: int) -> int:
        return int(CALL.column(deal)[side] == "made")

    @property
    def display(self) -> Display:
        return ChicagoDisplay(self)


class ChicagoDisplay(Display):
    scoring: Chicago

    def _may_not_exchange(self, totals: Sequence[int]) -> list[int]:
        limit = self.scoring.rules["exchange_limit"]
        return [side for side in self.scoring.sides if limit is not None and totals[side] >= limit]

    def about_next_deal(self, board: Board[History], begun: Deal | None) -> dict[str, object]:
        return {"no_exchange": self._may_not_exchange(board.totals)}

    def side_hint(self, board: Board[History], side: int) -> Text | None:
        if side in self._may_not_exchange(board.state.began_with or board.totals):
            return Text("no exchange")
        return super().side_hint(board, side)

    def table_hint(self, board: Board[History]) -> Text | None:
        if not (self.scoring.rules["chicago_to_win"] and self.scoring.target):
            return None
        there = (side for side in self.scoring.sides if board.totals[side] >= self.scoring.target)
        barred = [side for side in there if side not in board.state.have_made_it]
        return Text("%(who)s must make a Chicago to win.", who=Who(*barred)) if barred else None

    def tally_hints(self, deal: Deal) -> Mapping[int, Text]:
        return dict.fromkeys(RESETS.marked(deal), Text("Four of a kind puts the others at 0."))


_SIDES = range(2, 7)

CHICAGO = Game(
    "chicago",
    Text("Chicago"),
    (Preset("standard", Text("Standard"), Chicago, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={"target": (52,)},
    usual_lineup=Lineup(4),
    largest_team=1,
    records=(
        BEST_DEAL,
        Record(Text("Chicagos made"), measure=Chicago.chicagos_made, span=Span.CAREER),
    ),
)


def entries_under(rules: Rules) -> Iterator[Entry]:
    hint = Text("If nobody has a pair, go on below.")
    for field in early_hands(rules):
        yield _stage(replace(field, hint=hint), [*_hands(field, rules), _RESET])
    yield _stage(_TRICKS, _endings(rules))
    final = side_and_value(FINAL_HAND, _hands(FINAL_HAND, rules), at_once=True, optional=True)
    yield Entry(FINAL_HAND.key, FINAL_HAND.label, (final,), saves=Saves.STEP)

    hands = (*early_hands(rules), FINAL_HAND)
    whole = tuple(side_and_value(each, _hands(each, rules), optional=True) for each in hands)
    whole += (side_and_value(_TRICKS, _endings(rules), optional=True),)
    yield Entry("whole", Text("Whole deal"), whole, saves=Saves.CORRECTION)
    yield Entry("unfinished", Text("Not finished"), whole, _OPEN, Saves.CORRECTION)


def entries_after(begun: Deal | None, entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """The entries to offer next: first the stages still to come, then any that were skipped."""
    *early, tricks, final = (entry for entry in entries if entry.is_step)
    others = [entry for entry in entries if not entry.is_step]
    if not begun:
        return *early, tricks, *others
    left = [entry for entry in early if not any(entry.fields[0].column(begun))]
    if any(any(ending.column(begun)) for ending in ENDINGS):
        return final, *left, *others
    if early[-1] in left:
        return *left, tricks, *others
    return tricks, *left, *others


def _stage(field: Field, offers: Sequence[Offer]) -> Entry:
    asked = side_and_value(field, offers, at_once=True)
    return Entry(
        field.key,
        field.label,
        (asked,),
        _OPEN,
        Saves.STEP,
        finished_when=lambda deal, _board: is_cut_short(deal),
    )


def _hands(field: Field, rules: Rules) -> list[Offer]:
    return [
        Offer(key, hand.label, {field.key: key}, f"+{rules[f'{key}_points']}")
        for key, hand in HANDS.items()
    ]


def _endings(rules: Rules) -> list[Offer]:
    trick, call = rules["last_trick_points"], rules["chicago_points"]
    return [
        Offer("last_trick", LAST_TRICK.label, {LAST_TRICK.key: True}, f"+{trick}"),
        Offer("made", CALL.options["made"], {CALL.key: "made"}, f"+{call}"),
        Offer("failed", CALL.options["failed"], {CALL.key: "failed"}, f"−{call}"),
        _RESET,
    ]
