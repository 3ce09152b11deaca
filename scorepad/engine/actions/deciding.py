"""What an action does to a match. Pages, the API and phones all call `decide`.

`decide`, `_save`, `_add`, `_part`, `_step`, `_remove`, `_undo_part` and `_undo_step` follow the
tables in docs/api.md, row by row.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import RefusedError, refuse_any
from scorepad.engine.actions import parts, refusals
from scorepad.engine.actions.action import (
    REMOVALS,
    Action,
    aim_of,
    over_saved,
    place_of,
    rivals_of,
    seated_step,
    still_says,
)
from scorepad.engine.actions.confirming import (
    doubled_deal,
    doubled_part,
    fresh_warnings,
    may_double_a_step,
)
from scorepad.engine.actions.state import (
    CHANGING,
    Effect,
    LogLine,
    MatchState,
    change_ids,
    entered_as,
    real_id,
    removals,
    since_last_change,
    standing_steps,
)
from scorepad.engine.checks import deal_problems, disputed_or_settled
from scorepad.engine.deal import Deal, may_wait, missing_in, sides_in
from scorepad.engine.document import too_many_deals
from scorepad.engine.fingerprints import fingerprint, says_the_same
from scorepad.engine.seating import with_dealers_moved_on
from scorepad.engine.steps import (
    Step,
    as_it_stands,
    can_begin_a_deal,
    step_between,
    take_step,
    without_step,
)


class Outcome(NamedTuple):
    effect: Effect
    state: MatchState  # After the action, with its lines at the end of the log.
    number: int  # The number of the deal that the action was about.


class _Decision(NamedTuple):
    effect: Effect
    number: int
    deal: Deal | None = None  # The deal afterwards. With an effect in CHANGING, None removes it.
    logged: Deal | None = None  # Stored as the log line's `before`.
    target: str | None = None  # Stored as the log line's `target`.
    withdraws: Sequence[str] = ()  # The ids of the sender's entries that are taken back.
    part: Deal | None = None  # Tallies that a correction enters as the sender's own part.


def decide(state: MatchState, action: Action) -> Outcome:
    """Applies an action to a match, and returns the new state. It stores nothing.

    Raises `RefusedError` for an illegal deal, and a subclass of it where the player must choose.
    """
    sent = fingerprint(action.deal, state.scoresheet.scoring) if action.deal else None
    if earlier := next((line for line in state.log if line.token == action.id and action.id), None):
        if sent and earlier.fingerprint not in (None, sent):
            raise refusals.token_reused()
        return Outcome(Effect.REPEATED, state, earlier.number)
    if action.kind == "undo_step":
        undo = _undo_part if state.scoresheet.scoring.counts_apart else _undo_step
        decision = undo(state, action)
    elif action.kind in REMOVALS:
        decision = _remove(state, action)
    else:
        _require_known_sides(state, action)
        step = seated_step(state, action)
        decision = _step(state, action, step) if step else _save(state, action)
    after = _carried_out(state, action, decision, sent)
    may_ask = sent and decision.effect in CHANGING and action.confirmed not in (None, sent)
    if may_ask and (warnings := fresh_warnings(state, after, decision.number, action)):
        raise refusals.QueriedError(*warnings)
    return Outcome(decision.effect, after, decision.number)


def _save(state: MatchState, action: Action) -> _Decision:
    """Decides an action that holds a deal, new or corrected."""
    scoring, own = state.scoresheet.scoring, state.number_of(action.deal_id)
    number, deal = aim_of(state, action)
    refuse_any(deal_problems(deal, state.scoresheet, action.number))
    if may_wait(deal):
        deal = disputed_or_settled(deal, scoring)
    rivals = [own] if own else rivals_of(state, action)
    if (own or (rivals and not action.was)) and parts.is_a_part(state, action, number):
        return _part(state, action, number)
    for rival in rivals:
        saved = state.scoresheet.deals[rival - 1]
        if says_the_same(over_saved(state, rival, action), saved, scoring):
            return _Decision(Effect.AGREED, rival, target=action.deal_id)
    _require_version(state, action)
    if own and _is_as_seen(state, own, action):
        saved = state.scoresheet.deals[own - 1]
        if action.version and (step := step_between(saved, deal, scoring)):
            return _Decision(Effect.STEPPED, own, deal, step)
        return _Decision(Effect.CORRECTED, own, deal, saved)
    if action.was and (own or real_id(state.log, action.deal_id) in removals(state.log)):
        raise refusals.deal_changed(own or action.number)
    if rivals:
        raise refusals.deal_differs(number)
    return _add(state, action, number, deal)


def _add(state: MatchState, action: Action, number: int, deal: Deal) -> _Decision:
    """Decides a new deal, when no other deal is in its place."""
    if state.scoresheet.final_totals is not None and action.kind == "insert":
        raise refusals.only_final_totals(number)
    part = deal if missing_in(deal) else None
    if number < state.next_number:
        return _Decision(Effect.INSERTED, number, deal, part, action.deal_id)
    if state.result.finished and action.kind != "insert":
        raise refusals.match_over(action.number)
    if not state.number_after(action.after):
        raise refusals.not_the_next_deal(action.number, number)
    if doubled := doubled_part(state, action) if part else doubled_deal(state, action):
        raise refusals.deal_doubled(doubled)
    effect = Effect.INSERTED if action.kind == "insert" else Effect.ADDED
    # After a restored backup, a later part can be the first to arrive. It is not the entry that
    # gave the deal its id, and must not be taken back with that one.
    is_later_part = part and action.id not in (None, action.deal_id) and not action.replaces
    return _Decision(effect, number, deal, part, None if is_later_part else action.deal_id)


def _part(state: MatchState, action: Action, number: int) -> _Decision:
    """Decides tallies for a deal that other phones may have entered tallies for too."""
    saved, part = state.scoresheet.deals[number - 1], parts.part_in(state, action)
    deal = parts.with_part(state, saved, part)
    alias = None if state.number_of(action.deal_id) else action.deal_id
    if says_the_same(deal, saved, state.scoresheet.scoring):
        entered = None if action.kind == "change" else part
        return _Decision(Effect.AGREED, number, logged=entered, target=alias)
    _require_version(state, action)
    if changed := parts.contradicted(state, saved, part):
        if parts.are_as_seen(state, number, action, changed):
            entered = part if action.kind == "add" and action.id else None
            return _Decision(Effect.CORRECTED, number, deal, saved, alias, part=entered)
        raise (refusals.deal_changed if action.was else refusals.deal_differs)(number)
    is_played_past = any(later.counted for later in state.result.deals[number:])
    if state.result.finished and action.kind == "add" and not is_played_past:
        raise refusals.match_over(number)
    return _Decision(Effect.FILLED_IN, number, deal, part, alias)


def _step(state: MatchState, action: Action, step: Step) -> _Decision:
    """Decides an action that holds a step of a deal, merging it with other phones' steps."""
    sheet = state.scoresheet
    if not state.number_of(action.deal_id):
        if not state.number_after(action.after):
            raise refusals.not_the_next_deal(action.number, state.next_number)
        if not can_begin_a_deal(sheet, state.result, place_of(state, action), step):
            raise refusals.deal_changed(action.number)
    number, entered = aim_of(state, action).number, state.seated(action.deal or {}, action.sides)
    # A turn may belong in another round than the one that its form was for.
    target = action.deal_id if number == place_of(state, action) else action.id
    overrides = still_says(state, number, action)
    if not overrides and _holds_same_step(state, number, entered, step):
        return _Decision(Effect.AGREED, number, logged=entered, target=target)
    effect, deal, new_part = take_step(sheet, number, entered, step, overrides=overrides)
    refuse_any(deal_problems(deal, sheet, number))
    if effect is Effect.AGREED:
        return _Decision(effect, number, logged=entered, target=target)
    if effect is Effect.CORRECTED:
        return _Decision(effect, number, deal, sheet.deals[number - 1], target)
    if state.result.finished:
        raise refusals.match_over(number)
    if not step.turn and may_double_a_step(state, number, entered, action):
        raise refusals.step_doubled(number)
    return _Decision(effect, number, deal, new_part, target)


def _holds_same_step(state: MatchState, number: int, entered: Deal, step: Step) -> bool:
    """Whether the deal already holds this step. Later steps may have added to the same question."""
    if step.turn or any(question.adds for question in step.own):
        return False
    return any(
        each.deal_id == state.id_at(number)
        and each.step == entered == as_it_stands(state.scoresheet, number, each.step)
        for each in standing_steps(state.log)
    )


def _remove(state: MatchState, action: Action) -> _Decision:
    _require_version(state, action)
    # The deal may be saved under another of the ids that the sender knows it by, so try them all.
    if not (number := next(filter(None, map(state.number_of, (action.deal_id, *action.known))), 0)):
        return _Decision(Effect.AGREED, 0)
    if not _is_as_seen(state, number, action):
        raise refusals.deal_changed(number)
    deal_id, named = state.id_at(number), {action.deal_id, *action.known, *action.replaces}
    in_parts = parts.part_ids(state, number)
    if named.intersection(in_parts) and not (named.issuperset(in_parts) or action.version):
        return _withdraw(state, number, [each for each in in_parts if each in named])
    changes = [ids for ids in change_ids(state.log, deal_id) if named.intersection(ids)]
    for entries in (entered_as(state.log, deal_id), *changes):
        if not (named.issuperset(entries) or action.version):
            return _withdraw(state, number, [each for each in entries if each in named])
    if action.kind == "undo" and number < len(state.deal_ids):
        raise refusals.not_the_last_deal(number)
    return _Decision(Effect.REMOVED, number, logged=state.deal_at(number))


def _withdraw(state: MatchState, number: int, ids: Sequence[str]) -> _Decision:
    """Takes back entries of a deal. What another phone has entered too stays."""
    saved, standing = state.scoresheet.deals[number - 1], parts.parts_of(state, number)
    taken = [each for each in standing if each.id in ids or each.line.target in ids]
    left: Deal | None = saved
    if state.scoresheet.scoring.counts_apart:
        left = parts.without_parts(state, number, taken)
        ids = list(dict.fromkeys([*ids, *(each.line.target for each in taken if each.line.target)]))
    if left and sides_in(left) == sides_in(saved):
        return _Decision(Effect.KEPT, number, withdraws=ids)
    if left is None and number < len(state.deal_ids):
        raise refusals.not_the_last_deal(number)
    return _Decision(Effect.UNSTEPPED, number, left, parts.taken_from(saved, left), withdraws=ids)


def _undo_part(state: MatchState, action: Action) -> _Decision:
    # The part may have gone into another deal than the one that its phone showed it in.
    went_into = [line.deal_id for line in state.log if line.token in action.known]
    number = state.number_of([action.deal_id, *went_into][-1]) or 0
    named = [each for each in parts.parts_of(state, number) if each.id in action.known]
    own = [each for each in named if action.sender and each.line.sender == action.sender.id]
    if not (taken := own or named):
        return _Decision(Effect.AGREED, 0)
    if not parts.are_as_seen(state, number, action, {s for each in taken for s in each.sides}):
        raise refusals.deal_changed(number)
    return _withdraw(state, number, [each.id for each in taken if each.id])


def _undo_step(state: MatchState, action: Action) -> _Decision:
    named = [each for each in standing_steps(state.log) if set(each.ids) & set(action.known)]
    if not (named and (number := state.number_of(named[-1].deal_id))):
        return _Decision(Effect.AGREED, 0)
    taken = named[-1]
    own = [each for each in taken.ids if each in action.known]
    if own != taken.ids:
        return _Decision(Effect.KEPT, number, withdraws=own)
    step = as_it_stands(state.scoresheet, number, taken.step)
    if not step or step not in (taken.step, action.was and state.seated(action.was, action.sides)):
        raise refusals.deal_changed(number)
    left = without_step(state.scoresheet, number, step)
    return _Decision(Effect.UNSTEPPED, number, left, step, withdraws=own)


def _require_version(state: MatchState, action: Action) -> None:
    if action.version not in (None, state.version):
        raise refusals.stale_version()


def _require_known_sides(state: MatchState, action: Action) -> None:
    tallies = zip(action.sides, (action.deal or {})["tallies"], strict=False)
    if any(tally and side not in state.side_ids for side, tally in tallies):
        raise refusals.players_changed()


def _is_as_seen(state: MatchState, number: int, action: Action) -> bool:
    """Whether the deal is as the sender saw it, or as an action that this one replaces left it."""
    lines = since_last_change(state.log, state.id_at(number))
    return any(line.token in action.replaces for line in lines) or still_says(state, number, action)


def _carried_out(
    state: MatchState, action: Action, decision: _Decision, sent: str | None
) -> MatchState:
    """The state after a decision, with new log lines and any change to the deals."""
    effect, number, deal, logged, target, withdraws, part = decision
    is_new = effect is Effect.INSERTED or number == state.next_number
    is_removed = effect in CHANGING and deal is None
    deal_id = (target if is_new else state.id_at(number)) or action.deal_id
    own = LogLine(None, effect.value, deal_id, number=max(number, 1))
    arrived = [line.token for line in state.log] if action.replaces else []
    # Log each replaced action that hasn't arrived, so that it is ignored if it comes later. The
    # fingerprint lets `decide` refuse one that comes with other entries than this action's.
    lines = [
        own._replace(token=each, kind=Effect.CANCELLED.value, fingerprint=sent)
        for each in action.replaces
        if each not in arrived and each != action.id
    ]
    lines += [own._replace(kind=Effect.WITHDRAWN.value, target=each) for each in withdraws]
    if action.id or effect in CHANGING:
        after = state.id_at(number - 1) if is_removed else None
        own = own._replace(token=action.id, target=target, after=after, before=logged)
        lines.append(own._replace(fingerprint=sent, sender=action.sender and action.sender.id))
    if part:  # A correction's line holds the old deal, so the sender's part needs its own line.
        agreed = lines[-1]._replace(token=None, kind=Effect.AGREED.value)
        lines.append(agreed._replace(target=action.id, before=part))
    with_log = replace(state, log=[*state.log, *lines])
    if effect not in CHANGING:
        return with_log

    old, deals, ids = state.scoresheet, list(state.scoresheet.deals), list(state.deal_ids)
    place = slice(number - 1, number - 1 if is_new else number)
    deals[place], ids[place] = ([], []) if deal is None else ([deal], [deal_id])
    if len(deals) > MAX_DEALS:
        raise RefusedError(too_many_deals())
    sheet = replace(old, deals=deals)
    # An API client's deals keep the dealers that it gave them.
    if effect in (Effect.INSERTED, Effect.REMOVED) and not action.version:
        sheet = with_dealers_moved_on(old, sheet, number)
    return replace(with_log.with_scoresheet(sheet), deal_ids=ids, version=state.version + 1)
