"""Deals that are entered in steps, such as the bids first and the tricks later.

A `Step` says which questions are answered. The answers, `entered`, have the shape of a deal but
hold only that part of it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorepad.engine.actions.refusals import (
    deal_changed,
    deal_differs,
    deal_finished,
    not_the_last_deal,
)
from scorepad.engine.actions.state import Effect
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import NOTE_AND_DEALER, OPEN, Deal, is_open, without_zeros
from scorepad.engine.fields import is_points_only
from scorepad.engine.form.entries import Entry, Saves
from scorepad.engine.form.questions import Question, Turn
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring

Tally = Mapping[str, Any]


def has_steps(scoring: Scoring[Any]) -> bool:
    return any(entry.is_step for entry in scoring.entries)


def is_played_in_turns(scoring: Scoring[Any]) -> bool:
    return any(entry.saves is Saves.TURN for entry in scoring.entries)


def counters_in(scoring: Scoring[Any]) -> set[str]:
    """The tally keys that steps add to."""
    fields = (field for entry in scoring.entries if entry.is_step for field in entry.fields)
    return {field.key for field in fields if field.question(field.key, scoring.sides).adds}


class Step(NamedTuple):
    """Which part of a deal an action enters."""

    entry: Entry
    own: Sequence[Question]  # The questions that the step answers.
    extras: Sequence[Question] = ()  # Optional questions, answered only if the step has values.
    turn: Turn | None = None


class StepResult(NamedTuple):
    effect: Effect
    deal: Deal  # The whole deal after the step.
    new_part: Deal  # The part of the step that the deal lacked, which is what Undo takes back.


def number_for(scoresheet: Scoresheet, number: int, step: Step) -> int:
    """The number of the deal that a step belongs in.

    A turn goes in the side's first empty tally. It stays in the round that the phone named if it
    corrects a turn, or if that round already has a turn for the side.
    """
    if not (turn := step.turn):
        return number
    held = [_part(deal["tallies"][turn.side], step.own) for deal in scoresheet.deals]
    if turn.number and turn.number <= len(held) and (turn.replaces or held[turn.number - 1]):
        return turn.number
    return next((n for n, tally in enumerate(held, 1) if not tally), len(held) + 1)


def take_step(
    scoresheet: Scoresheet, number: int, entered: Deal, step: Step, *, overrides: bool
) -> StepResult:
    """Merges a step into deal `number`. Raises `ConflictError` if it contradicts what is saved.

    `overrides` means that the player has seen what is saved, and chosen this step instead.
    """
    saved = scoresheet.deal_at(number)
    deal = with_step(scoresheet, number, entered, step)
    new_part = _new_part(saved, entered, deal, step)
    if saved is None:
        if step.turn and step.turn.replaces:
            raise deal_changed(number)
    elif _says_the_same(saved, deal):
        return StepResult(Effect.AGREED, saved, new_part)
    elif _is_a_correction(saved, number, entered, step, is_chosen=overrides):
        return StepResult(Effect.CORRECTED, deal, new_part)
    return StepResult(Effect.STEPPED, deal, new_part)


def with_step(scoresheet: Scoresheet, number: int, entered: Deal, step: Step) -> Deal:
    """Deal `number` with the step's values written over any that it has."""
    saved = scoresheet.deal_at(number)
    if saved is None or is_points_only(saved) or _is_another_kind(saved, step):
        saved = {"tallies": [{} for _ in entered["tallies"]], OPEN.key: True}
    tallies = [dict(tally) for tally in saved["tallies"]]
    for question, side in _places(entered, step):
        own = _part(entered["tallies"][side], [question])
        if question.adds:
            own = {key: tallies[side].get(key, 0) + more for key, more in own.items()}
        else:
            tallies[side] = {k: v for k, v in tallies[side].items() if k not in question.keys}
        tallies[side].update(own)
    deal = saved | entered | {"tallies": tallies}
    if step.turn and (number >= len(scoresheet.deals) or not any(tallies)):
        stays_open = True  # A turn that is cleared can then be taken again.
    else:
        stays_open = is_open(saved) and is_open(entered)
    if stays_open and (is_finished := step.entry.finished_when):
        stays_open = not is_finished(deal, replay(scoresheet).before(number)[0])
    return OPEN.set_in(deal, on=stays_open)


def _part(tally: Tally, questions: Sequence[Question]) -> dict[str, Any]:
    return {key: value for key, value in tally.items() if any(key in q.keys for q in questions)}


def _places(entered: Deal, step: Step) -> list[tuple[Question, int]]:
    """The (question, side) pairs that the step answers. A turn answers only for its own side."""
    sides = range(len(entered["tallies"]))
    own = [step.turn.side] if step.turn else sides
    used = [each for each in step.extras if any(_part(t, [each]) for t in entered["tallies"])]
    return [(q, side) for q in step.own for side in own] + [(q, s) for q in used for s in sides]


def _is_another_kind(saved: Deal, step: Step) -> bool:
    """Whether the saved deal differs in what the entry sets on it, such as the contract."""
    return any(saved.get(key) != each for key, each in step.entry.sets.items() if key != OPEN.key)


def _says_the_same(saved: Deal, deal: Deal) -> bool:
    def essence(each: Deal) -> Deal:
        tallies = [without_zeros(tally) for tally in each["tallies"]]
        return each | {"tallies": tallies, OPEN.key: is_open(each)}

    return essence(saved) == essence(deal)


def can_begin_a_deal(scoresheet: Scoresheet, result: Result, number: int, step: Step) -> bool:
    """Whether this step can be a deal's first. Tricks can't, if the bids have been undone."""
    beginnings = scoresheet.scoring.entries_for(result.before(number)[0], None)
    return bool(step.turn) or any(entry.key == step.entry.key for entry in beginnings)


def _is_a_correction(
    saved: Deal, number: int, entered: Deal, step: Step, *, is_chosen: bool
) -> bool:
    """Whether the step changes a saved value. Raises `ConflictError` unless that is deliberate."""
    turn = step.turn
    if turn and turn.replaces and not is_chosen:
        if without_zeros(_part(saved["tallies"][turn.side], step.own)) != turn.replaces:
            raise deal_changed(number)
        return True
    differs = _differs(saved, entered, step)
    if differs and not is_chosen:
        raise deal_differs(number)
    if not (is_open(saved) or turn or is_chosen):
        raise deal_finished(number)
    return differs


def _differs(saved: Deal, entered: Deal, step: Step) -> bool:
    if is_points_only(saved) or _is_another_kind(saved, step):
        return True
    if any(saved.get(key) not in (None, entered[key]) for key in NOTE_AND_DEALER if key in entered):
        return True
    places = [(question, side) for question, side in _places(entered, step) if not question.adds]
    answered = [question for question, side in places if _part(saved["tallies"][side], [question])]
    return any(
        without_zeros(_part(saved["tallies"][side], [question]))
        != without_zeros(_part(entered["tallies"][side], [question]))
        for question, side in places
        if question in answered
    )


def _new_part(saved: Deal | None, entered: Deal, deal: Deal, step: Step) -> Deal:
    before = saved or {"tallies": [{} for _ in entered["tallies"]], OPEN.key: True}
    added = {key for question in step.own if question.adds for key in question.keys}
    tallies = [
        {key: value for key, value in tally.items() if key in added or key not in old}
        for tally, old in zip(entered["tallies"], before["tallies"], strict=True)
    ]
    own = {key: value for key, value in entered.items() if key not in before}
    finishes = is_open(before) and not is_open(deal)
    return OPEN.set_in(own | {"tallies": tallies}, on=not finishes)


def step_between(saved: Deal, deal: Deal, scoring: Scoring[Any]) -> Deal | None:
    """What `deal` adds to the open deal `saved`, or None if it changes anything already entered.

    An API client sends the whole deal at each step. This tells such a step from a correction.
    """
    own_keys = (key for key in saved if key not in ("tallies", OPEN.key))
    if not is_open(saved) or is_points_only(deal) or any(saved[k] != deal.get(k) for k in own_keys):
        return None
    counters, in_turns = counters_in(scoring), is_played_in_turns(scoring)
    answered = {key for tally in saved["tallies"] for key, value in tally.items() if value}
    tallies = []
    for old, new in zip(saved["tallies"], deal["tallies"], strict=True):
        has_played = any(old.values())
        entered = {key for key in (*old, *new) if has_played} if in_turns else answered - counters
        more = {key: new.get(key, 0) - old.get(key, 0) for key in counters}
        if any(old.get(k, 0) != new.get(k, 0) for k in entered) or any(
            n < 0 for n in more.values()
        ):
            return None
        fresh = {k: v for k, v in new.items() if k not in entered and k not in counters}
        tallies.append(fresh | {key: count for key, count in more.items() if count})
    step = {key: value for key, value in deal.items() if key not in saved} | {"tallies": tallies}
    return OPEN.set_in(step, on=is_open(deal))


def without_step(scoresheet: Scoresheet, number: int, step: Deal) -> Deal | None:
    """Deal `number` with the step taken back, or None if that leaves nothing of the last deal."""
    last, in_turns = len(scoresheet.deals), is_played_in_turns(scoresheet.scoring)
    if number < last and not in_turns:
        raise not_the_last_deal(number)
    saved, counters = scoresheet.deals[number - 1], counters_in(scoresheet.scoring)
    tallies = [dict(tally) for tally in saved["tallies"]]
    for tally, taken in zip(tallies, step["tallies"], strict=True):
        for key, value in taken.items():
            if key in counters and tally[key] > value:
                tally[key] -= value
            else:
                del tally[key]
    if number == last and not any(tallies):
        return None
    kept = {key: saved[key] for key in saved if not (key in step and key in NOTE_AND_DEALER)}
    reopens = not is_open(step) or (in_turns and number == last) or not any(tallies)
    deal = OPEN.set_in(kept | {"tallies": tallies}, on=is_open(saved) or reopens)
    if deal_problems(deal, scoresheet, number):  # Later steps depend on this one.
        raise deal_changed(number)
    return deal


def as_it_stands(scoresheet: Scoresheet, number: int, step: Deal) -> Deal | None:
    """The step, updated with any later corrections. None if the deal no longer holds any of it."""
    saved, counters = scoresheet.deals[number - 1], counters_in(scoresheet.scoring)
    in_turns = is_played_in_turns(scoresheet.scoring)
    anyones = {key for tally in step["tallies"] for key in tally}
    tallies = []
    for now, then in zip(saved["tallies"], step["tallies"], strict=True):
        keys = then.keys() if in_turns else anyones - counters
        tally = {key: value for key, value in now.items() if key in keys}
        tallies.append(tally | {k: n for k, n in then.items() if k in counters and now.get(k)})
    only_finished_it = not (anyones or is_open(step) or is_open(saved) or is_points_only(saved))
    return step | {"tallies": tallies} if any(tallies) or only_finished_it else None


def with_later_steps(
    earlier: Deal, now: Deal, taken: Sequence[Deal], undone: Sequence[Deal], scoring: Scoring[Any]
) -> Deal:
    """An `earlier` version of a deal, for restoring it without losing the steps taken since.

    Whatever the steps in `taken` and `undone` touched stays as it is `now`.
    """
    steps = [*taken, *undone]
    if not steps or is_points_only(earlier) or is_points_only(now):
        return earlier
    counters = counters_in(scoring)
    answered = {key for step in steps for tally in step["tallies"] for key in tally} - counters
    tallies = []
    for side, (old, new) in enumerate(zip(earlier["tallies"], now["tallies"], strict=True)):
        if is_played_in_turns(scoring):
            tallies.append(new if any(step["tallies"][side] for step in steps) else old)
            continue
        tally = _keeping(answered | counters, old, new)
        for key in counters:
            count = old.get(key, 0) + _sum(taken, side, key) - _sum(undone, side, key)
            if count > 0:
                tally[key] = count
            else:
                tally.pop(key, None)
        tallies.append(tally)
    deal = _keeping({key for step in steps for key in step}, earlier, now)
    return OPEN.set_in(deal | {"tallies": tallies}, on=is_open(now))


def _keeping(keys: set[str], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """`old`, with these keys as they are in `new`."""
    kept = {key: value for key, value in new.items() if key in keys}
    return {key: value for key, value in old.items() if key not in keys} | kept


def _sum(steps: Sequence[Deal], side: int, key: str) -> int:
    return sum(step["tallies"][side].get(key, 0) for step in steps)
