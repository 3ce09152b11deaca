"""The plain pad, for any other game: points, as given."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken
from scorepad.engine.fields import ADJUSTMENT, POINTS, Field, Points, is_points_only
from scorepad.engine.form.entries import POINTS_ONLY, Entry
from scorepad.engine.form.questions import Inputs, Question, Signed, Tallies
from scorepad.engine.game import Game, Lineup, Preset, lineups_for
from scorepad.engine.lines import Line, award_each
from scorepad.engine.rules import ENDING_RULES, Choice, Names, Number, Words
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.engine.seating import LEFT
from scorepad.engine.sums import unless_among

Played = frozenset[int]  # The game's state: the sides that have taken part in a deal.

_LARGEST_SUM = 100_000
_EXAMPLE_POINTS = (12, -3, 7, 1, 9, 4, 10, 2, -1, 6, 8, 5)
_EXAMPLE_TOTALS = (20, 25, 14, 30, 11, 19, 8, 21, 27, 16, 13, 22)


@dataclass(frozen=True, eq=False)
class _AskingThoseStillIn(Signed):
    """Asks for points. A side that has gone home has no box, and is read as sitting out."""

    gone: frozenset[int] = frozenset()

    def read(self, inputs: Inputs, above: Tallies) -> Sequence[object]:
        unasked = (side for side in self.gone if not inputs.text(self.box(side)))
        ticks = {self.box(side, "out"): "y" for side in unasked}
        return super().read(replace(inputs, values=dict(inputs.values.items()) | ticks), above)


@dataclass(frozen=True, eq=False, kw_only=True)
class _PointsOfThoseStillIn(Points):
    gone: frozenset[int]
    total: int | None

    def question(self, name: str, sides: range) -> Question:
        return _AskingThoseStillIn(
            self, name, sides, required=True, may_sit_out=True, total=self.total, gone=self.gone
        )


@lru_cache(maxsize=256)  # Forms are cached by the identity of their entries.
def _entries_without(gone: frozenset[int], total: int | None) -> tuple[Entry, ...]:
    points = _PointsOfThoseStillIn(
        POINTS.key, POINTS.label, may_sit_out=True, gone=gone, total=total
    )
    return (replace(POINTS_ONLY, fields=(points,)),)


def _takes_part(tally: Mapping[str, Any]) -> bool:
    return POINTS.key in tally or bool(tally.get(ADJUSTMENT.key))


class Pad(Scoring[Played]):
    RULES = (
        Words("title", "", Text("Name of the game"), Text("Each name has standings of its own.")),
        Choice(
            "wins",
            "highest",
            Text("Who wins"),
            Text("If the lowest wins, the match ends when anyone reaches the target."),
            {"highest": Text("Highest total"), "lowest": Text("Lowest total")},
        ),
        *ENDING_RULES,
        Names(
            "round_names",
            [],
            Text("Names of the rounds"),
            Text("In order, with commas between them. Leave it empty to number them."),
        ),
        Number(
            "deal_sum",
            None,
            Text("A deal adds up to"),
            Text("Such as 0 or 13. The last side’s points then follow from the others’."),
            least=-_LARGEST_SUM,
            most=_LARGEST_SUM,
            optional=True,
        ),
    )
    OFTEN_CHANGED = ("title", "wins", "target", "deal_limit")

    @property
    def lowest_wins(self) -> bool:
        return bool(self.rules["wins"] == "lowest")

    @property
    def items(self) -> tuple[Field, ...]:
        return (LEFT,)

    @property
    def extras(self) -> tuple[Field, ...]:
        return (LEFT, ADJUSTMENT)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return _entries_without(frozenset(), self.rules["deal_sum"])

    def entries_for(self, board: Board[Played], begun: Deal | None) -> tuple[Entry, ...]:
        return _entries_without(frozenset(board.out), self.rules["deal_sum"])

    def item_entries(self) -> Iterator[Entry]:
        return iter(())

    def example(self) -> Example:
        """A later deal, to show totals being added up. A first deal if the match would be over."""
        before = _EXAMPLE_TOTALS[: len(self.sides)]
        is_over = self.rules["deal_limit"] == 1 or max(before) >= (self.target or math.inf)
        points = list(_EXAMPLE_POINTS[: len(self.sides)])
        if self.rules["deal_sum"] is not None:
            points[-1] = self.rules["deal_sum"] - sum(points[:-1])
        return Example([[Taken(POINTS, each)] for each in points], None if is_over else before)

    def opening_board(self) -> Board[Played]:
        return Board((0,) * len(self.sides), state=frozenset())

    def score(self, deal: Deal, board: Board[Played]) -> DealScore[Played]:
        lines, warnings = self.no_lines(), list(self._wrong_sum(deal))
        award_each(lines, POINTS, deal, 1)
        playing = [side for side in self.sides if _takes_part(deal["tallies"][side])]
        for side in (side for side in playing if side in board.out):
            text = Text("%(who)s has gone home, but has points in this deal.", who=Who(side))
            warnings.append(Problem("gone_home", text, POINTS.key, side))
        leaving = [side for side in LEFT.marked(deal) if side not in board.out]
        if len(leaving) + len(board.out) == len(self.sides):
            text = Text("Everyone can’t go home. End the match from its menu instead.")
            warnings.append(Problem("everyone_left", text, LEFT.key))
            leaving = []
        for side in leaving:
            lines[side].append(Line(LEFT.key, Text("Went home"), 0))
        lasted = board.played if self.is_between_deals(deal) else board.played + 1
        out = {**board.out, **dict.fromkeys(leaving, lasted)}
        return DealScore(lines, board._replace(state=board.state.union(playing), out=out), warnings)

    def _wrong_sum(self, deal: Deal) -> Iterator[Problem]:
        if (due := self.rules["deal_sum"]) is not None and is_points_only(deal):
            yield from unless_among([due], deal, "wrong_sum")

    def score_points_only(self, deal: Deal, board: Board[Played]) -> DealScore[Played]:
        return self.score(deal, board)

    def sitting_out(self, deal: Deal) -> list[int]:
        return [side for side in self.sides if not _takes_part(deal["tallies"][side])]

    def is_between_deals(self, deal: Deal) -> bool:
        return bool(LEFT.marked(deal)) and not any(map(_takes_part, deal["tallies"]))

    def strength(self, board: Board[Played], side: int) -> tuple[float, ...]:
        lasted = board.out.get(side, math.inf)
        return side in board.state, lasted, *super().strength(board, side)

    def best(self, board: Board[Played], among: Sequence[int]) -> tuple[int, ...]:
        """The best sides that have played and not gone home. There may be none."""
        best = super().best(board, among)
        if not board.played:  # Only the final totals are known.
            return best
        return tuple(side for side in best if side in board.state and side not in board.out)

    def verdict(self, deal: Deal, board: Board[Played]) -> Verdict | None:
        return super().verdict(deal, board) if board.state.difference(board.out) else None

    @property
    def display(self) -> Display:
        return PadDisplay(self)


class PadDisplay(Display):
    scoring: Pad

    def _round_name(self, board: Board[Played]) -> str | None:
        names = Names.listed(self.scoring.rules["round_names"])
        return names[board.played] if board.played < len(names) else None

    def deal_name(self, board: Board[Played], deal: Deal | None) -> Text | None:
        name = None if deal and self.scoring.is_between_deals(deal) else self._round_name(board)
        return Text("%(value)s", value=name) if name else None

    def about_next_deal(self, board: Board[Played], begun: Deal | None) -> dict[str, object]:
        return {"round_name": self._round_name(board)} if self.scoring.rules["round_names"] else {}

    def side_hint(self, board: Board[Played], side: int) -> Text | None:
        return Text("Went home") if side in board.out else super().side_hint(board, side)


_SIDES = range(1, 13)
_TEAMS = [Lineup(sides, size) for size in range(2, 7) for sides in range(2, 12 // size + 1)]

PAD = Game(
    "pad",
    Text("Other game"),
    (Preset("standard", Text("Standard"), Pad, _SIDES),),
    (*lineups_for(_SIDES), *_TEAMS),
    asked_at_start={"title": (), "target": (100, 500, 1000), "wins": (), "deal_limit": (5, 10, 20)},
    takes_latecomers=True,
)
