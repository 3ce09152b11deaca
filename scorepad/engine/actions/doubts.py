"""What a page asks about before a legal save goes in. A program is asked nothing."""

from collections.abc import Sequence
from dataclasses import replace

from scorepad.core.problems import Problem, RepeatWarning
from scorepad.core.text import Text
from scorepad.engine.actions.action import Action
from scorepad.engine.actions.aiming import over_saved
from scorepad.engine.actions.log import LogLine, since_last_change, standing_steps
from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal
from scorepad.engine.fingerprints import says_the_same, without_zeros


def doubled_deal(state: MatchState, action: Action) -> int | None:
    """The number of a deal that another phone has just saved, and that says the same as a new one.

    That is the last deal, unless the sender entered it: a phone's waiting deals go in behind
    whatever was saved meanwhile.
    """
    if not (sender := action.sender):
        return None
    deals, scoring = state.scoresheet.deals, state.scoresheet.scoring
    last = state.id_at(state.next_number - 1)
    follows_its_own = any(line.sender == sender.id for line in since_last_change(state.log, last))
    recent = {line.deal_id for line in state.log if _just_came_from_another([line], action)}
    for number, deal_id in reversed(list(enumerate(state.deal_ids, 1))):
        if (
            deal_id in recent
            and (deal_id == last or follows_its_own)
            and says_the_same(over_saved(state, number, action), deals[number - 1], scoring)
            and _just_came_from_another(since_last_change(state.log, deal_id), action)
        ):
            return number
    return None


def may_double_a_step(state: MatchState, number: int, step: Deal, action: Action) -> bool:
    """The question may differ: another phone's step moves the form on to the next one."""
    near, answers = (state.id_at(number - 1), state.id_at(number)), _answers(step)
    return any(answers) and any(
        each.deal_id in near
        and _answers(each.step) == answers
        and _just_came_from_another(each.lines, action)
        for each in standing_steps(state.log)
    )


def _answers(step: Deal) -> list[list[str]]:
    return [sorted(map(repr, without_zeros(tally).values())) for tally in step["tallies"]]


def _just_came_from_another(lines: Sequence[LogLine], action: Action) -> bool:
    sender = action.sender
    if action.again or not sender or any(line.sender == sender.id for line in lines):
        return False
    return any(line.at is None or line.at >= sender.since for line in lines)


def fresh_warnings(
    before: MatchState, after: MatchState, number: int, action: Action
) -> list[Problem]:
    """A step isn't warned again of what its deal held already."""
    warnings = list(after.result.deals[number - 1].warnings)
    if action.step:
        earlier = before.result.deals[number - 1 : number]
        known = {(each.code, each.side) for deal in earlier for each in deal.warnings}
        known.add(("left_open", None))
        warnings = [each for each in warnings if (each.code, each.side) not in known]
    return warnings + _repeats_further_down(before, after, number)


def _repeats_further_down(before: MatchState, after: MatchState, number: int) -> list[Problem]:
    """A correction can take a box or a contract that a later deal has, and so spoil that deal."""
    later = after.result.deals[number:]
    return [
        replace(each, text=_spoils(before, old.number, each.text))
        for old, new in zip(before.result.deals[-len(later) :], later, strict=False)
        for each in new.warnings
        if isinstance(each, RepeatWarning)
        and not any((known.code, known.side) == (each.code, each.side) for known in old.warnings)
    ]


def _spoils(state: MatchState, number: int, why: Text) -> Text:
    if state.scoresheet.scoring.has_dealer:
        return Text("This clashes with deal %(number)s: %(why)s", number=number, why=why)
    return Text("This clashes with round %(number)s: %(why)s", number=number, why=why)
