"""Going back to an earlier version of a deal without losing what has been played since."""

from collections.abc import Sequence
from typing import Any

from scorepad.engine.deal import Deal, is_open, opened_or_finished
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.scoring import Scoring
from scorepad.engine.steps.kinds import counters_in, is_played_in_turns


def with_later_steps(
    earlier: Deal, now: Deal, taken: Sequence[Deal], undone: Sequence[Deal], scoring: Scoring[Any]
) -> Deal:
    """The `earlier` version, except that whatever the later steps touched stays as it is `now`."""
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
    return opened_or_finished(deal | {"tallies": tallies}, stays_open=is_open(now))


def _keeping(keys: set[str], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """`old`, with these keys as they are in `new`."""
    kept = {key: value for key, value in new.items() if key in keys}
    return {key: value for key, value in old.items() if key not in keys} | kept


def _sum(steps: Sequence[Deal], side: int, key: str) -> int:
    return sum(step["tallies"][side].get(key, 0) for step in steps)
