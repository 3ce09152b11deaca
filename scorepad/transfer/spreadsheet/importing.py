"""Adding a spreadsheet's results to a group, each of them once."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from scorepad.club.database import db
from scorepad.club.house_rules import default_rules
from scorepad.club.locking import group_lock
from scorepad.club.matches import add_matches, build_match
from scorepad.club.models import Group, Match
from scorepad.club.roster import Roster
from scorepad.core.digest import digest
from scorepad.core.names import fold_name
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.document import SidesError
from scorepad.engine.game import Game
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_scoresheet
from scorepad.transfer.spreadsheet.old_results import OldResult, OldResults


class Planned(NamedTuple):
    token: str
    played_on: date
    scoresheet: Scoresheet


@dataclass(frozen=True)
class Plan:
    new: list[Planned]
    already_there: int
    discarded: int  # Of those already there. Importing again doesn't bring them back.
    known_names: list[str]
    new_names: list[str]


def plan_import(group: Group, old_results: OldResults, game: Game, rules: Rules) -> Plan:
    """What importing would do. `rules` are changes to the group's default for the game."""
    roster = Roster(group.id)
    stored = select(Match.token, Match.discarded).where(Match.group_id == group.id)
    is_discarded = {row.token: row.discarded for row in db.session.execute(stored)}
    frames = {}
    for sides in {len(result.sides) for result in old_results.results}:
        frame = default_rules(group, game, sides) or {"preset": game.fitting_preset(sides).key}
        frames[sides] = frame | {"game": game.key, "rules": {**frame.get("rules", {}), **rules}}
    seen: Counter[str] = Counter()
    names: dict[str, str] = {}
    new, discarded = [], 0
    for result in old_results.results:
        scoresheet = _scoresheet(result, frames[len(result.sides)])
        # Equal rows are told apart by their order, so the same file again finds all of its own.
        content = _content(result, scoresheet)
        seen[content] += 1
        if (token := f"sheet-{content}-{seen[content]}") in is_discarded:
            discarded += is_discarded[token]
        else:
            new.append(Planned(token, result.played_on, scoresheet))
            names |= {fold_name(name): name for side in result.sides for name in side}
    known = [name for name in names.values() if roster.find(name)]
    unknown = [name for name in names.values() if not roster.find(name)]
    return Plan(new, len(old_results.results) - len(new), discarded, known, unknown)


def import_old_results(group: Group, old_results: OldResults, game: Game, rules: Rules) -> Plan:
    with group_lock(group.id):
        plan = plan_import(group, old_results, game, rules)
        roster = Roster(group.id)
        add_matches(
            build_match(roster, each.scoresheet, each.played_on, each.token) for each in plan.new
        )
    return plan


def _scoresheet(result: OldResult, frame: dict[str, object]) -> Scoresheet:
    try:
        return read_scoresheet(frame | {"sides": result.sides, "final_totals": result.totals})
    except SidesError as refusal:
        text = Text("Row %(row)s: %(why)s", row=str(result.row), why=refusal.problems[0].text)
        raise RefusedError(Problem("unfit_row", text)) from refusal


def _content(result: OldResult, scoresheet: Scoresheet) -> str:
    teams = [sorted(map(fold_name, side)) for side in result.sides]
    scores = sorted(zip(teams, result.totals, strict=True))
    return digest([scoresheet.game.key, fold_name(scoresheet.title), str(result.played_on), scores])
