"""Ending, reopening, prolonging and discarding a match from a page, and playing it again."""

from dataclasses import replace
from typing import Any, NamedTuple

from scorepad.core.values import fold_name
from scorepad.engine.rematch import played_again
from scorepad.engine.replay import replay
from scorepad.engine.rules import Rule
from scorepad.engine.scoresheet import Scoresheet
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations.history import tonight
from scorepad.matches.operations.matches import (
    StalePageError,
    amend_match,
    discard_match,
    rematch_of,
    require_as_seen,
    stage_of,
    start_match,
    store_result,
    table_of,
)
from scorepad.storage.locks import group_lock, match_lock
from scorepad.storage.models import Group, Match, RuleSet


def end_match(match: Match, ended: str, stage: str | None) -> None:
    with match_lock(match):
        if match.ended == ended:
            return
        if match.finished:
            raise StalePageError
        require_as_seen(stage, stage_of(match))
        amend_match(match, {"ended": ended})


def name_winners(match: Match, winners: list[int], stage: str | None, table: str | None) -> None:
    with match_lock(match):
        require_as_seen(table, table_of(match))
        if match.named_winners == winners and not (match.ended or _has_outdated_winners(match)):
            return
        require_as_seen(stage, stage_of(match))
        amend_match(match, {"named_winners": winners, "ended": None})


def keep_winners(match: Match, stage: str | None) -> None:
    """Confirm the winners who were named by hand, although the totals have changed since."""
    with match_lock(match):
        if match.named_winners is None:
            raise StalePageError
        if _has_outdated_winners(match):
            require_as_seen(stage, stage_of(match))
            amend_match(match, {"named_winners": match.named_winners})


def _has_outdated_winners(match: Match) -> bool:
    return replay(match.scoresheet()).winners_outdated


def reopen_match(match: Match, stage: str | None) -> None:
    with match_lock(match):
        if match.finished:
            require_as_seen(stage, stage_of(match))
            amend_match(match, {"ended": None, "named_winners": None})


def play_on(match: Match, rule: str, to: int, stage: str | None) -> None:
    """Raise the target or the number of deals, for this match but not for its rematch."""
    with match_lock(match):
        require_as_seen(stage, stage_of(match))
        set_aside = {rule: match.scoresheet().scoring.rules[rule], **(match.rules_set_aside or {})}
        amend_match(match, {"rules": {rule: to}})
        match.rules_set_aside = set_aside


def discard_as_seen(match: Match, stage: str | None) -> None:
    with match_lock(match, even_discarded=True):
        if not match.discarded:
            require_as_seen(stage, stage_of(match))
            discard_match(match)


class HouseRules(NamedTuple):
    """A rule set, a rematch under it, and the rules in which it differs from the last match."""

    rule_set: RuleSet
    scoresheet: Scoresheet
    differences: list[tuple[Rule, Any]]


def start_rematch(group: Group, match: Match, rule_set_id: int | None = None) -> Match:
    """Start a rematch for those who are still at the table, or return the one that exists."""
    with group_lock(group.id), match_lock(match):
        if not match.finished:
            raise StalePageError
        if started := rematch_of(match):
            return started
        fresh = played_again(match.scoresheet(), match.rules_set_aside)
        if rule_set_id is not None:
            chosen = (each for each in _fitting(match, fresh) if each.rule_set.id == rule_set_id)
            if (house_rules := next(chosen, None)) is None:
                raise StalePageError
            fresh = house_rules.scoresheet
        rematch, _ = start_match(group, fresh, tonight(group))
        rematch.rematch_of_id = match.id
        store_result(match)  # The new version tells watching phones to follow.
    return rematch


def differing_house_rules(match: Match) -> HouseRules | None:
    """The group's rule set to offer for a rematch, if its rules differ from the match's.

    It is the rule set that the match began with, or else the one that is most like the match.
    """
    fresh = played_again(match.scoresheet(), match.rules_set_aside)
    fitting = _fitting(match, fresh)
    for each in fitting:
        if each.rule_set.name == match.house_rules:
            return each if each.differences else None
    if not all(each.differences for each in fitting):
        return None
    is_plain_preset = not fresh.preset.differences(fresh.rules)
    likely = (
        each
        for each in fitting
        if each.rule_set.is_default
        or (each.scoresheet.preset is fresh.preset and not is_plain_preset)
    )
    return min(likely, key=lambda each: len(each.differences), default=None)


def _fitting(match: Match, fresh: Scoresheet) -> list[HouseRules]:
    """The rule sets that these sides can play this game under."""
    fitting, in_force = [], fresh.scoring.rules
    title = {"title": in_force["title"]} if fresh.title else {}
    for rule_set in rule_sets(match.group_id, match.game):
        preset = fresh.game.preset_for(len(fresh.sides), len(fresh.sides[0]), rule_set.preset)
        is_same_game = fold_name(rule_set.title) in ("", match.folded_title)
        if is_same_game and len(fresh.sides) in preset.sides:
            rules = {**preset.rules, **rule_set.rules, **title}
            differences = [
                (rule, rules[rule.key])
                for rule in preset.scoring_class.RULES
                if rules[rule.key] != in_force.get(rule.key)
            ]
            under_it = replace(fresh, preset=preset, rules=rules, house_rules=rule_set.name)
            fitting.append(HouseRules(rule_set, under_it, differences))
    return fitting
