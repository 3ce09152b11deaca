"""Setting up a rematch."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from scorepad.core.json_values import digest
from scorepad.engine.replay import Result, replay, seat_after
from scorepad.engine.rules import Rule, Rules
from scorepad.engine.scoresheet import Scoresheet, round_the_table
from scorepad.engine.seating import LEFT


def played_again(scoresheet: Scoresheet, set_aside: Rules | None) -> Scoresheet:
    """An empty score sheet for a rematch, with the next player as its first dealer.

    `set_aside` holds the rules that "Play on" changed, with their original values. These are
    restored.
    """
    result = replay(scoresheet)
    staying = sides_staying(scoresheet, result)
    sides = [scoresheet.sides[side] for side in staying]
    dealer = scoresheet.chairs[next_to_deal(scoresheet, result)]
    return replace(
        scoresheet,
        sides=sides,
        first_dealer=round_the_table(sides).index(dealer._replace(side=staying.index(dealer.side))),
        rules={**scoresheet.rules, **(set_aside or {})},
        deals=[],
        ended=None,
        final_totals=None,
        starting_totals=None,
        named_winners=None,
        totals_when_named=None,
        note=None,
    )


def rematch_terms(scoresheet: Scoresheet, day: str) -> str:
    """A hash of a rematch's set-up. Two phones' rematches of a match are merged if it is equal."""
    game, preset = scoresheet.game.key, scoresheet.preset.key
    return digest([day, game, preset, scoresheet.sides, dict(scoresheet.scoring.rules)])


def sides_staying(scoresheet: Scoresheet, result: Result) -> list[int]:
    """The sides of a rematch: all but those who went home, if enough are left to play."""
    marked = {side for deal in result.deals if deal.counted for side in LEFT.marked(deal.entered)}
    gone = marked.intersection(result.board.out)
    staying = [side for side in scoresheet.scoring.sides if side not in gone]
    are_enough = len(staying) > 1 and len(staying) in scoresheet.preset.sides
    return staying if are_enough else list(scoresheet.scoring.sides)


def next_to_deal(scoresheet: Scoresheet, result: Result) -> int:
    """The seat in the finished match of the player who deals first in its rematch."""
    gone = set(scoresheet.scoring.sides).difference(sides_staying(scoresheet, result))
    return seat_after(result.next_dealer - 1, scoresheet, out=gone)


class SavedRules(Protocol):
    """One of a group's rule sets, in the database or on a phone."""

    @property
    def id(self) -> int: ...
    @property
    def game(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def preset(self) -> str: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def is_default(self) -> bool: ...


class HouseRules(NamedTuple):
    """A rule set, a rematch under it, and the rules in which it differs from the last match."""

    rule_set: SavedRules
    scoresheet: Scoresheet
    differences: list[tuple[Rule, Any]]


def fitting_house_rules(rematch: Scoresheet, rule_sets: Iterable[SavedRules]) -> list[HouseRules]:
    """Those of the game's rule sets that the sides of this rematch can play under."""
    fitting, in_force = [], rematch.scoring.rules
    title = {"title": in_force["title"]} if rematch.title else {}
    for rule_set in rule_sets:
        preset = rematch.game.preset_for(len(rematch.sides), len(rematch.sides[0]), rule_set.preset)
        if len(rematch.sides) in preset.sides:
            rules = {**preset.rules, **rule_set.rules, **title}
            differences = [
                (rule, rules[rule.key])
                for rule in preset.rule_by_key.values()
                if rules[rule.key] != in_force.get(rule.key)
            ]
            under_it = replace(rematch, preset=preset, rules=rules, house_rules=rule_set.name)
            fitting.append(HouseRules(rule_set, under_it, differences))
    return fitting


def house_rules_to_offer(rematch: Scoresheet, rule_sets: Iterable[SavedRules]) -> HouseRules | None:
    """The rule set to offer for a rematch, if its rules differ from the last match's.

    It is the rule set that the match began with, or else the one that is most like the match.
    """
    fitting = fitting_house_rules(rematch, rule_sets)
    for each in fitting:
        if each.rule_set.name == rematch.house_rules:
            return each if each.differences else None
    if not all(each.differences for each in fitting):
        return None
    is_plain_preset = not rematch.preset.differences(rematch.rules)
    likely = [
        each
        for each in fitting
        if each.rule_set.is_default
        or (each.scoresheet.preset is rematch.preset and not is_plain_preset)
    ]
    return min(likely, key=lambda each: len(each.differences)) if likely else None
