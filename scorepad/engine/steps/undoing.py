"""Taking back the latest step. A deal doesn't say in what order it was entered, so a trail does."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict

from scorepad.core.problems import refuse_any
from scorepad.engine.checks import deal_problems, malformations
from scorepad.engine.deal import Deal, is_open, opened_or_finished
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.saving import Effect, deal_changed, not_the_last_deal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring
from scorepad.engine.steps.kinds import counters_in, is_played_in_turns


class Footprint(TypedDict):
    """A step that has not been undone. Phones get these as JSON."""

    token: str
    number: int
    step: Deal


Trail = Sequence[Footprint]


class Undo(NamedTuple):
    number: int
    token: str  # The same on every phone, so that two who undo one step undo it once.
    step: Deal
    is_a_turn: bool

    @property
    def as_json(self) -> str:
        return json.dumps(self.step)


def has_steps(scoring: Scoring[Any]) -> bool:
    """Only then does a match have a trail."""
    return any(entry.is_step for entry in scoring.entries)


def trail_after(
    trail: Trail, effect: str, number: int, token: str | None, step: Deal | None
) -> Trail:
    """After one more line of the match's log."""
    if effect == Effect.STEPPED and token and step:
        return [*trail, Footprint(token=token, number=number, step=step)]
    if effect == Effect.UNSTEPPED:
        return [each for each in trail if _undo_token(each) != token]
    if effect == Effect.INSERTED:
        return [_moved(each, 1 if each["number"] >= number else 0) for each in trail]
    if effect == Effect.REMOVED:
        left = (each for each in trail if each["number"] != number)
        return [_moved(each, -1 if each["number"] > number else 0) for each in left]
    return trail


def undo_of(scoresheet: Scoresheet, trail: Trail) -> Undo | None:
    """None if the last deal wasn't entered in steps. Undo then removes all of it."""
    last = len(scoresheet.deals)
    if all(each["number"] != last for each in trail):
        return None
    in_turns = is_played_in_turns(scoresheet.scoring)
    for each in reversed(trail):
        number = each["number"]
        is_in_reach = number == last or (in_turns and number < last)
        if is_in_reach and (step := _as_it_stands(scoresheet, number, each["step"])):
            return Undo(number, _undo_token(each), step, in_turns)
    return None


def without_step(scoresheet: Scoresheet, number: int, step: Any) -> Deal | None:
    """Deal `number` with the step taken back, or None if that leaves nothing of the last deal."""
    refuse_any(malformations(step, scoresheet))
    last, in_turns = len(scoresheet.deals), is_played_in_turns(scoresheet.scoring)
    if not 1 <= number <= last or _as_it_stands(scoresheet, number, step) != step:
        raise deal_changed(number)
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
    kept = {key: saved[key] for key in saved if not (key in step and key in ("note", "dealer"))}
    reopens = not is_open(step) or (in_turns and number == last) or not any(tallies)
    deal = opened_or_finished(kept | {"tallies": tallies}, stays_open=is_open(saved) or reopens)
    if deal_problems(deal, scoresheet, number):  # Later steps rest on it.
        raise deal_changed(number)
    return deal


def _as_it_stands(scoresheet: Scoresheet, number: int, step: Deal) -> Deal | None:
    """The step with any corrections that were made to it. None if nothing is left of it."""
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


def _moved(footprint: Footprint, by: int) -> Footprint:
    number = footprint["number"] + by
    return Footprint(token=footprint["token"], number=number, step=footprint["step"])


def _undo_token(footprint: Footprint) -> str:
    return f"undo{footprint['token'][:60]}"
