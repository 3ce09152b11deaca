"""Reasons to ask a player to confirm a legal deal: it looks like a duplicate, or like a slip.

Only pages ask. An action from the API has no `sender`, and skips the warnings.
"""

from collections.abc import Sequence
from dataclasses import replace

from scorepad.core.problems import Problem, RepeatWarning
from scorepad.core.text import Text
from scorepad.engine.actions import parts
from scorepad.engine.actions.action import (
    Action,
    over_saved,
)
from scorepad.engine.actions.state import (
    LogLine,
    MatchState,
    since_last_change,
    standing_steps,
)
from scorepad.engine.deal import Deal, missing_in, sides_in, without_zeros
from scorepad.engine.fingerprints import says_the_same


def doubled_deal(state: MatchState, action: Action) -> int | None:
    """The number of an equal deal that another phone has just saved, or None.

    Normally only the last deal is compared. If the sender entered that one, all recent deals are,
    because a phone's queued deals are added after whatever was saved meanwhile.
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


def doubled_part(state: MatchState, action: Action) -> int | None:
    """The last deal's number, if another phone has just given it the tallies in this part."""
    number, part = len(state.deal_ids), parts.part_in(state, action)
    saved, sides = state.deal_at(number), set(sides_in(part))
    if not saved or not sides.issubset(sides_in(saved)) or parts.contradicted(state, saved, part):
        return None
    lines = [each.line for each in parts.parts_of(state, number) if sides.intersection(each.sides)]
    return number if _just_came_from_another(lines, action) else None


def may_double_a_step(state: MatchState, number: int, step: Deal, action: Action) -> bool:
    """Whether another phone has just saved a step with the same values.

    The keys are not compared, because the other phone's step moves the form on to its next
    question.
    """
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
    """Whether only other phones wrote these log lines, and one did so after `sender.since`."""
    sender = action.sender
    if action.again or not sender or any(line.sender == sender.id for line in lines):
        return False
    return any(line.at is None or line.at >= sender.since for line in lines)


def fresh_warnings(
    before: MatchState, after: MatchState, number: int, action: Action
) -> list[Problem]:
    """The warnings that the player must confirm before the action is saved.

    A step leaves out those that its deal already had. A part leaves out those about other sides.
    """
    others = missing_in(parts.part_in(before, action))
    warnings = [each for each in after.result.deals[number - 1].warnings if each.side not in others]
    if action.step:
        earlier = before.result.deals[number - 1 : number]
        known = {(each.code, each.side) for deal in earlier for each in deal.warnings}
        known.add(("left_open", None))
        warnings = [each for each in warnings if (each.code, each.side) not in known]
    return warnings + _clashes_with_later_deals(before, after, number)


def _clashes_with_later_deals(before: MatchState, after: MatchState, number: int) -> list[Problem]:
    """Warnings for later deals whose box or contract this action has just used up."""
    later = after.result.deals[number:]
    return [
        replace(each, text=_clash_text(before, old.number, each.text))
        for old, new in zip(before.result.deals[-len(later) :], later, strict=False)
        for each in new.warnings
        if isinstance(each, RepeatWarning)
        and not any((known.code, known.side) == (each.code, each.side) for known in old.warnings)
    ]


def _clash_text(state: MatchState, number: int, why: Text) -> Text:
    if state.scoresheet.scoring.has_dealer:
        return Text("This clashes with deal %(number)s: %(why)s", number=number, why=why)
    return Text("This clashes with round %(number)s: %(why)s", number=number, why=why)
