"""The deal to try. It is the game's example, with whatever has been typed over it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from scorepad.core.text import Text
from scorepad.engine.checks import deal_problems
from scorepad.engine.game import Preset
from scorepad.engine.replay import Result, replay
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.pad.blocks import Blocks, Row
from scorepad.games.registry import ANY_GAME
from scorepad.house_rules.editor.fields import typed_number
from scorepad.house_rules.editor.forms import without_its_path
from scorepad.i18n.words import side_names

_SIDES = 3
_POINTS = Row("points", "number", None)


class Trial:
    """Its inputs are named `try.ROW.SIDE`. `try.ROW` says that the page had that row."""

    def __init__(self, preset: Preset, rules: Rules, inputs: Mapping[str, str]) -> None:
        self.sides = range(min(_SIDES, preset.sides[-1]))
        self.blocks, self._inputs = Blocks(rules), inputs
        self.rows = self.blocks.rows or (_POINTS,)
        self.needs_totals = bool(self.blocks.drops or self.blocks.out_from)
        blank = Scoresheet(ANY_GAME, preset, rules, [[None] for _ in self.sides])
        self.names = side_names(blank.sides)
        self.example = blank.scoring.example().deal["tallies"]
        self.tallies = [self._tally(side) for side in self.sides]
        self.totals_before: Sequence[Any] = [0] * len(self.sides)
        self.result: Result | None = None
        deal = {"tallies": self.tallies}
        self.problems = [without_its_path(each) for each in deal_problems(deal, blank, 1)]
        if not self.problems:
            self._score(replace(blank, deals=[deal]))

    def typed(self, key: str, side: int) -> str:
        return self._inputs.get(f"try.{key}.{side}", "").strip()

    def _tally(self, side: int) -> dict[str, Any]:
        tally: dict[str, Any] = {}
        for row in self.rows:
            typed, usual = self.typed(row.key, side), self.example[side].get(row.key)
            is_answered = f"try.{row.key}" in self._inputs
            if row.kind == "number":
                tally[row.key] = typed_number(typed) if typed else usual or 0
            elif row.kind == "mark":
                tally[row.key] = bool(typed if is_answered else usual)
            elif chosen := typed if is_answered else usual:
                tally[row.key] = chosen
        return tally

    def _score(self, scoresheet: Scoresheet) -> None:
        if self.needs_totals:
            self.totals_before = self._totals_that_show_a_rule(scoresheet)
            typed = [self.typed("_before", side) for side in self.sides]
            pairs = zip(typed, self.totals_before, strict=True)
            totals: list[Any] = [typed_number(text) if text else usual for text, usual in pairs]
            if any(isinstance(total, str) for total in totals):
                self.problems.append(Text("Type a number."))
                return
            scoresheet = replace(scoresheet, starting_totals=totals)
        self.result = replay(scoresheet)

    def _totals_that_show_a_rule(self, scoresheet: Scoresheet) -> list[int]:
        """The side that scores most in the example lands on the first drop, or else goes out."""
        points = replay(replace(scoresheet, deals=[{"tallies": self.example}])).deals[0].points
        aim = self.blocks.drops[0].at if self.blocks.drops else self.blocks.out_from or 0
        most = points.index(max(points))
        return [aim - points[side] if side == most else 0 for side in self.sides]
