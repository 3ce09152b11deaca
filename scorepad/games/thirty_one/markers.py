"""Thirty-one for markers: the lowest hand pays, and the last one in wins."""

import math
from collections.abc import Iterator, Mapping, Sequence

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.fields import Count, Field
from scorepad.engine.form.entries import Entry
from scorepad.engine.lines import Line, award
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, Number, Switch
from scorepad.engine.scoring import DealScore, Verdict
from scorepad.games.thirty_one.hands import BEST
from scorepad.games.thirty_one.showdown import (
    GOING_HOME,
    KNOCKED,
    LEFT,
    LOWEST,
    SHOWDOWN_RULES,
    SOMEONE_HAD_31,
    THIRTY_ONE,
    Pot,
    Showdown,
    ShowdownDisplay,
    is_only_leaving,
)

_PAID = Count("paid", Text("Paid"))


class ForMarkers(Showdown):
    RULES = (
        Number("markers", 5, Text("Markers"), Text("How many each player starts with."), least=1),
        DEAL_LIMIT,
        MATCH_TIE,
        Switch(
            "grace",
            False,
            Text("Grace"),
            Text("A player with no markers stays in until the next time they must pay."),
        ),
        Switch(
            "all_pay_at_31",
            False,
            Text("All pay at 31"),
            Text("When someone has 31 in one suit, everyone else pays a marker."),
        ),
        Switch(
            "three_aces_all_pay",
            False,
            Text("All pay at three aces too"),
            Text("Where all pay at 31, three aces have the same effect."),
            needs="all_pay_at_31",
        ),
        Switch(
            "knocker_penalty",
            False,
            Text("The knocker’s risk"),
            Text("A knocker who is lowest alone pays two, and one who shares it pays nothing."),
        ),
        *SHOWDOWN_RULES,
    )
    OFTEN_CHANGED = ("markers", "grace", "all_pay_at_31", "knocker_penalty", "three_of_a_kind")
    ends_by_itself = True

    @property
    def markers(self) -> int:
        return int(self.rules["markers"])

    def idle_rules(self) -> Iterator[str]:
        yield from super().idle_rules()
        if len(self.sides) == 2 and not self.rules["knocker_penalty"]:
            yield "three_aces_all_pay"  # The other player pays one marker either way.

    def opening_board(self) -> Board[Pot]:
        return Board((self.markers,) * len(self.sides), state=0)

    @property
    def extras(self) -> tuple[Field, ...]:
        return (LEFT,)

    def item_entries(self) -> Iterator[Entry]:
        knocked = [KNOCKED] if self.rules["knocker_penalty"] else []
        yield Entry("tap", Text("Lowest hand"), (LOWEST, *knocked))
        if self.rules["all_pay_at_31"]:
            yield SOMEONE_HAD_31
        yield self.hands_entry(*knocked)
        yield GOING_HOME

    def is_between_deals(self, deal: Deal) -> bool:
        return is_only_leaving(deal["tallies"])

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from super().check(deal)
        by_marks = not (any(self.hand.column(deal)) or self.is_between_deals(deal))
        if by_marks and not self.debts(deal, self.sides):
            text = Text("Nobody is to pay. Tap who had the lowest hand.")
            yield Problem("nobody_pays", text, LOWEST.key)

    def debts(self, deal: Deal, playing: Sequence[int]) -> dict[int, int]:
        """What each side owes, whether or not it holds that much."""
        if any(self.hand.column(deal)):
            hands = self.hands(deal, playing)
            if len(hands) < 2:
                return {}
            worst = min(hand.points for hand in hands.values())
            lowest = [side for side, hand in hands.items() if hand.points == worst]
            best = [side for side, hand in hands.items() if hand.points == BEST]
            all_pay = any(self.rules["three_aces_all_pay"] or not hands[s].three_aces for s in best)
            playing = list(hands)
        else:
            lowest = [side for side in LOWEST.marked(deal) if side in playing]
            best = [side for side in THIRTY_ONE.marked(deal) if side in playing]
            all_pay = bool(best)
        if all_pay and self.rules["all_pay_at_31"]:
            return {side: 1 for side in playing if side not in best}
        knockers = KNOCKED.marked(deal) if self.rules["knocker_penalty"] else []
        if lowest and lowest == knockers:
            return {lowest[0]: 2}
        return {side: 1 for side in lowest if side not in knockers}

    def still_in(self, board: Board[Pot]) -> list[int]:
        return [side for side in self.sides if side not in board.out]

    def going_broke(self, debts: Mapping[int, int], board: Board[Pot]) -> list[int]:
        credit = 1 if self.rules["grace"] else 0
        return [side for side, debt in debts.items() if debt >= board.totals[side] + credit]

    def score(self, deal: Deal, board: Board[Pot]) -> DealScore[Pot]:
        held, playing, dealt = board.totals, self.still_in(board), not self.is_between_deals(deal)
        debts = self.debts(deal, playing)
        warnings = list(self.without_hands(deal, playing))
        if dealt and not debts:
            text = Text("Nobody who is still in has to pay for this deal.")
            warnings.append(Problem("nobody_pays", text))
        broke = self.going_broke(debts, board)
        if broke == playing:
            debts, broke = {}, []
        staying = [side for side in playing if side not in broke]
        leaving = [side for side in LEFT.marked(deal) if side in staying]
        if not (dealt or leaving):
            text = Text("Nobody who is still in goes home.")
            warnings.append(Problem("nobody_left", text, LEFT.key))
        if leaving == staying:  # Someone has to be left to win.
            if len(staying) > 1:
                text = Text("Everyone can’t go home. End the match from its menu instead.")
                warnings.append(Problem("everyone_left", text, LEFT.key))
            leaving = []
        paid = [min(debts.get(side, 0), held[side]) for side in self.sides]
        lines = self.no_lines()
        award(lines, _PAID, [-markers for markers in paid])
        # On grace nothing changes hands, but the sheet still shows who lost or left.
        for side in debts:
            if not paid[side]:
                lines[side].append(Line("grace", Text("Grace is over"), 0))
        for side in leaving:
            lines[side].append(Line(LEFT.key, Text("Went home"), paid[side] - held[side]))
        lasted = board.played + 1 if dealt else board.played
        out = dict(board.out) | dict.fromkeys(broke + leaving, lasted)
        pot = board.state - sum(line.points for side_lines in lines for line in side_lines)
        return DealScore(lines, board._replace(state=pot, out=out), warnings)

    def strength(self, board: Board[Pot], side: int) -> tuple[float, ...]:
        return board.out.get(side, math.inf), board.totals[side]

    def verdict(self, deal: Deal, board: Board[Pot]) -> Verdict | None:
        still_in = tuple(self.still_in(board))
        if len(still_in) == 1:
            return Verdict(
                still_in, Text("The last one in takes the pot of %(pot)s.", pot=board.state)
            )
        return super().verdict(deal, board)

    @property
    def display(self) -> Display:
        return ForMarkersDisplay(self)


class ForMarkersDisplay(ShowdownDisplay):
    scoring: ForMarkers

    def deal_hint(self, deal: Deal, board: Board[Pot]) -> Text | None:
        playing = self.scoring.still_in(board)
        if self.scoring.going_broke(self.scoring.debts(deal, playing), board) != playing:
            return None
        return Text("Nobody pays, since everyone would be out.")

    def closing_hint(self, board: Board[Pot]) -> Text | None:
        if not board.state or len(self.scoring.still_in(board)) == 1:  # The verdict names the pot.
            return None
        if len(self.scoring.best(board, self.scoring.sides)) > 1:
            return Text("The winners share the pot of %(pot)s.", pot=board.state)
        return Text("The pot of %(pot)s goes to the winner.", pot=board.state)

    def side_hint(self, board: Board[Pot], side: int) -> Text | None:
        if side in board.out:
            return Text("out")
        return None if board.totals[side] else Text("on grace")
