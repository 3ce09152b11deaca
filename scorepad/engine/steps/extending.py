"""A program saves the whole deal for each step. That is no correction if it only adds to it."""

from typing import Any

from scorepad.engine.deal import OPEN, Deal, is_open, opened_or_finished
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.scoring import Scoring
from scorepad.engine.steps.kinds import counters_in, is_played_in_turns


def step_between(saved: Deal, deal: Deal, scoring: Scoring[Any]) -> Deal | None:
    """What `deal` adds to the open deal `saved`. None if it changes anything that was entered."""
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
    return opened_or_finished(step, stays_open=is_open(deal))
