"""A group's named rule sets. Matches copy their rules, so nothing here changes an old result."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Any

from sqlalchemy import select, update

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.document import read_preset, read_rules
from scorepad.engine.game import Game
from scorepad.engine.rules import Rules
from scorepad.games.registry import ANY_GAME, read_game
from scorepad.known_games import READY_MADE, KnownGame, game_of_rules, rule_sets_for
from scorepad.storage.database import db
from scorepad.storage.locks import GoneError, group_lock
from scorepad.storage.models import Group, Match, RuleSet, next_version

MAX_RULE_SETS = 50  # For each game.


def rule_sets(group_id: int, game: str | None = None) -> list[RuleSet]:
    query = select(RuleSet).where(RuleSet.group_id == group_id).order_by(RuleSet.id)
    if game:
        query = query.where(RuleSet.game == game)
    return list(db.session.scalars(query.execution_options(populate_existing=True)))


def rule_sets_like(group_id: int, game: Game, preset: str) -> list[RuleSet]:
    """Return the rule sets of a preset's game. A ready-made game shares none with the others."""
    presets = _presets_like(game, preset)
    return [each for each in rule_sets(group_id, game.key) if each.preset in presets]


def _presets_like(game: Game, preset: str) -> list[str]:
    return [preset] if game.preset_by_key[preset].is_a_game else [v.key for v in game.variants]


def siblings_of(rule_set: RuleSet) -> list[RuleSet]:
    """Return the other rule sets of its game."""
    same_game = rule_sets_like(rule_set.group_id, read_game(rule_set.game), rule_set.preset)
    return [each for each in same_game if each is not rule_set]


def find_rule_set(group: Group, rule_set_id: int) -> RuleSet | None:
    rule_set = db.session.get(RuleSet, rule_set_id)
    return rule_set if rule_set and rule_set.group_id == group.id else None


def unused_name(wanted: str, others: Sequence[RuleSet]) -> str:
    """Return `wanted`, with a number after it if one of the other rule sets has that name."""
    taken = {fold_name(each.name) for each in others}
    names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
    return next(name for name in names if fold_name(name) not in taken)


def save_rule_set(
    rule_set: RuleSet, name: str, rules: Rules, make_default: bool, based_on: str | None = None
) -> None:
    """Add or change a rule set, and perhaps base it on another preset.

    A game has at most one default, and so has each ready-made or own game.
    """
    game = read_game(rule_set.game)
    preset = read_preset(game, based_on or rule_set.preset)
    name, changes = read_name(name), preset.differences(read_rules(game, preset, dict(rules)))
    with group_lock(rule_set.group_id):
        stored = [each for each in _current_rule_sets(rule_set) if each is not rule_set]
        others = [each for each in stored if each.preset in _presets_like(game, preset.key)]
        if fold_name(name) in (fold_name(other.name) for other in others):
            text = Text("There are house rules with that name already.")
            raise RefusedError(Problem("name_taken", text, "name"))
        if len(stored) >= MAX_RULE_SETS:
            text = Text("A group holds at most %(most)s rule sets for a game.", most=MAX_RULE_SETS)
            raise RefusedError(Problem("too_many_rule_sets", text))
        if rule_set.id is not None and name != rule_set.name:
            _rename_in_matches(rule_set, name)
        rule_set.name, rule_set.changes, rule_set.is_default = name, changes, make_default
        rule_set.preset = preset.key
        if make_default:
            for other in rule_sets_for(game_of_rules(rule_set), stored):
                other.is_default = False
        db.session.add(rule_set)


def _rename_in_matches(rule_set: RuleSet, name: str) -> None:
    began_with_it = update(Match).where(
        Match.group_id == rule_set.group_id,
        Match.game == rule_set.game,
        Match.preset.in_(_presets_like(read_game(rule_set.game), rule_set.preset)),
        Match.house_rules == rule_set.name,
    )
    db.session.execute(began_with_it.values(house_rules=name, **next_version()))


def delete_rule_set(rule_set: RuleSet) -> None:
    with group_lock(rule_set.group_id):
        _current_rule_sets(rule_set)
        db.session.delete(rule_set)


def _current_rule_sets(rule_set: RuleSet) -> list[RuleSet]:
    """Read the game's rule sets afresh, under the lock. Refuses if this one has been deleted."""
    current = rule_sets(rule_set.group_id, rule_set.game)
    if rule_set.id is not None and rule_set not in current:
        text = Text("These house rules have just been deleted.")
        raise GoneError(Problem("rule_set_gone", text))
    return current


def default_rules(group: Group, game: Game, sides: int, preset: object = None) -> dict[str, Any]:
    """Return the keys that give a match document the group's default house rules, if it has any.

    A `preset` names a ready-made game, whose default is used, or a variant, which has none.
    """
    ready_made = next((key for key in READY_MADE if game is ANY_GAME and key == preset), None)
    if preset != ready_made:
        return {}
    saved = rule_sets_for(KnownGame(ready_made or game.key), rule_sets(group.id, game.key))
    default = next((each for each in saved if each.is_default), None)
    if default is None:
        return {}
    fitting = ready_made or game.fitting_preset(sides, default.preset).key
    return {"preset": fitting, "rules": default.rules, "house_rules": default.name}
