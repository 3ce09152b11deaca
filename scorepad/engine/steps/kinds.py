"""What kinds of step a game has, as its entries tell."""

from typing import Any

from scorepad.engine.entries import Saves
from scorepad.engine.scoring import Scoring


def has_steps(scoring: Scoring[Any]) -> bool:
    return any(entry.is_step for entry in scoring.entries)


def is_played_in_turns(scoring: Scoring[Any]) -> bool:
    return any(entry.saves is Saves.TURN for entry in scoring.entries)


def counters_in(scoring: Scoring[Any]) -> set[str]:
    """The tally keys that steps add to."""
    fields = (field for entry in scoring.entries if entry.is_step for field in entry.fields)
    return {field.key for field in fields if field.question(field.key, scoring.sides).adds}
