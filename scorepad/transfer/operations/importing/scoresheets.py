"""From an old result to the score sheet that is stored for it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scorepad.core.limits import MAX_DEALS, MAX_NUMBER
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, number_fault
from scorepad.engine.document import read_rules, revise_scoresheet, too_many_deals
from scorepad.engine.fields import POINTS
from scorepad.engine.replay import replay
from scorepad.engine.rules import DEAL_LIMIT, TARGET
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_scoresheet
from scorepad.house_rules.operations import default_rules
from scorepad.i18n.languages import current_language
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.storage.models import Group
from scorepad.transfer.operations.game_names import pad
from scorepad.transfer.operations.importing.destinations import Destination
from scorepad.transfer.operations.old_results import OldResult, Side


class Placed(NamedTuple):
    """A result that is known to fit its game. It is scored only when that is needed."""

    result: OldResult  # With the names as the file spells them.
    blank: Scoresheet  # With the group's own names, and no score yet.

    def scoresheet(self) -> Scoresheet:
        totals, winners = self.result.totals, self.result.winners
        scored = self._with_deals() or replace(self.blank, final_totals=totals and list(totals))
        if winners is None or (totals and replay(scored).winners == winners):
            return scored
        return replace(scored, named_winners=list(winners))

    def winners(self) -> tuple[int, ...]:
        named = self.result.winners
        return replay(self.scoresheet()).winners if named is None else named

    def _with_deals(self) -> Scoresheet | None:
        """Return the score sheet with each deal as plain points.

        Returns None if the game can't take such deals, or if they would give other totals.
        """
        if not (self.result.deals and self.blank.scoring.scored_in_points):
            return None
        declared = self.blank.preset.rules
        endless = {rule.key: None for rule in (TARGET, DEAL_LIMIT) if rule.key in declared}
        may_sit_out = POINTS.key in self.blank.scoring.meaningful_zeros
        absent = {} if may_sit_out else {POINTS.key: 0}
        deals = [
            {"tallies": [absent if points is None else {POINTS.key: points} for points in deal]}
            for deal in self.result.deals
        ]
        with suppress(RefusedError):
            rules = {**self.blank.rules, **endless}
            scoresheet = revise_scoresheet(self.blank, rules=rules, deals=deals, ended="counted")
            result = replay(scoresheet)
            if result.winners and result.totals == self.result.totals and result.deals[-1].counted:
                return scoresheet
        return None


class Placer:
    """Fits results to one game. Each line-up is checked once, however many matches it has."""

    def __init__(self, group: Group, destination: Destination) -> None:
        self._group, self._game = group, destination.game
        self._changes = read_rules(self._game, self._game.presets[0], dict(destination.rules))
        self._setups: dict[int, dict[str, Any]] = {}
        self._blanks: dict[tuple[Side, ...], Scoresheet] = {}

    def place(self, result: OldResult, sides: tuple[Side, ...]) -> Placed:
        if len(result.deals) > MAX_DEALS:
            raise RefusedError(too_many_deals())
        for total in result.totals or ():
            if fault := number_fault(total, -MAX_NUMBER):
                raise RefusedError(Problem("invalid_value", fault))
        if sides not in self._blanks:
            document = self._setup(len(sides)) | {"sides": [list(side) for side in sides]}
            self._require_seats(sides, self._setup(len(sides))["preset"])
            self._blanks[sides] = read_scoresheet(document)
        return Placed(result, self._blanks[sides])

    def _require_seats(self, sides: tuple[Side, ...], preset: str) -> None:
        game, team = self._game, max(map(len, sides))
        if len(sides) in game.preset_by_key[preset].sides and team <= game.largest_team:
            return
        seats = game.preset_by_key[preset].sides
        why = Text(
            "%(game)s seats %(seats)s sides of at most %(most)s, but this match has: %(sides)s.",
            game=game.label,
            seats="–".join(map(str, sorted({seats[0], seats[-1]}))),
            most=game.largest_team,
            sides=excerpt(", ".join(" & ".join(name or "?" for name in side) for side in sides)),
        )
        if game is pad() or len(sides) not in pad().presets[0].sides:
            text = Text("%(why)s Mend it, or check the columns.", why=why)
            raise RefusedError(Problem("unfit_row", text))
        text = Text("%(why)s Check the columns, or choose “%(other)s”.", why=why, other=pad().label)
        raise RefusedError(Problem("fits_the_pad", text))

    def _setup(self, sides: int) -> dict[str, Any]:
        """Return the game, preset and rules of a match document for this many sides."""
        if sides not in self._setups:
            usual = default_rules(self._group, self._game, sides)
            self._setups[sides] = {
                "game": self._game.key,
                "preset": usual.get("preset")
                or self._game.fitting_preset(sides, self._local_preset()).key,
                "rules": {**usual.get("rules", {}), **self._changes},
            }
        return self._setups[sides]

    def _local_preset(self) -> str | None:
        """Return the preset that a new match would start with, if rules differ by country."""
        if not self._game.preset_by_language:
            return None
        if last := newest_matches(Selection(self._group.id, game=self._game.key), 1):
            return last[0].scoresheet().preset.key
        return self._game.preset_by_language.get(current_language().code)
