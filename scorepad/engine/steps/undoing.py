"""Taking a step out of its deal."""

from scorepad.engine.actions.refusals import deal_changed, not_the_last_deal
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal, is_open, opened_or_finished
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.steps.kinds import counters_in, is_played_in_turns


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
    kept = {key: saved[key] for key in saved if not (key in step and key in ("note", "dealer"))}
    reopens = not is_open(step) or (in_turns and number == last) or not any(tallies)
    deal = opened_or_finished(kept | {"tallies": tallies}, stays_open=is_open(saved) or reopens)
    if deal_problems(deal, scoresheet, number):  # Later steps rest on it.
        raise deal_changed(number)
    return deal


def as_it_stands(scoresheet: Scoresheet, number: int, step: Deal) -> Deal | None:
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
