"""Ending, reopening, prolonging and discarding a match from a page, and playing it again."""

from datetime import date

from scorepad.engine.rematch import (
    HouseRules,
    fitting_house_rules,
    house_rules_to_offer,
    played_again,
)
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.house_rules.operations import rule_sets
from scorepad.known_games import are_the_same_table, game_of, rule_sets_for
from scorepad.matches.operations.history import Selection, every_match, tonight
from scorepad.matches.operations.matches import (
    amend_match,
    discard_match,
    rematch_of,
    start_match,
    store_result,
)
from scorepad.matches.operations.stale_pages import (
    StalePageError,
    require_as_seen,
    seating_of,
    stage_of,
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
        require_as_seen(table, seating_of(match))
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


def start_rematch(group: Group, match: Match, rule_set_id: int | None = None) -> Match:
    """Start a rematch for those who are still at the table, or return the one that is under way.

    The page that asks may be old. If the rematch has been played since, the new one follows that.
    """
    with group_lock(group.id), match_lock(match):
        if not match.finished:
            raise StalePageError
        day = tonight(group)
        while (started := rematch_of(match)) and started.finished:
            match = started
        if started:
            if not started.deals and started.played_on < day:  # It was set up, but never played.
                amend_match(started, {"played_on": day})
            return started
        fresh = played_again(match.scoresheet(), match.rules_set_aside)
        if begun := _begun_by_hand(match, fresh, day):
            return begun
        if rule_set_id is not None:
            fitting = fitting_house_rules(fresh, _rule_sets_of(match))
            chosen = (each for each in fitting if each.rule_set.id == rule_set_id)
            if (house_rules := next(chosen, None)) is None:
                raise StalePageError
            fresh = house_rules.scoresheet
        rematch, _ = start_match(group, fresh, day)
        rematch.rematch_of_id = match.id
        store_result(match)  # The new version tells watching phones to follow.
    return rematch


def _begun_by_hand(match: Match, rematch: Scoresheet, day: date) -> Match | None:
    """A later match that the same people have started that day from the set-up form."""
    if not all(chair.name for chair in rematch.chairs):  # Guests might be other people.
        return None
    that_day = Selection(match.group_id, since=day, until=day, finished=False)
    later = [each for each in every_match(that_day) if each.id > match.id]
    return next((each for each in later if are_the_same_table(each.scoresheet(), rematch)), None)


def differing_house_rules(match: Match) -> HouseRules | None:
    """The group's rule set to offer for a rematch, if its rules differ from the match's."""
    rematch = played_again(match.scoresheet(), match.rules_set_aside)
    return house_rules_to_offer(rematch, _rule_sets_of(match))


def _rule_sets_of(match: Match) -> list[RuleSet]:
    return rule_sets_for(game_of(match.scoresheet()), rule_sets(match.group_id, match.game))
