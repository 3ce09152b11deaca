"""Checking a deal, and telling whether two deals say the same."""

from collections.abc import Iterator, Mapping
from typing import Any

from scorepad.core import values
from scorepad.core.digest import digest
from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.fields import ADJUSTMENT, POINTS, Deal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring


def is_points_only(deal: Deal) -> bool:
    return any(POINTS.key in tally for tally in deal["tallies"])


def deal_problems(deal: Any, scoresheet: Scoresheet, number: int) -> list[Problem]:
    """Why `deal` can't be a deal of this match; empty if it can."""
    problems = list(malformations(deal, scoresheet)) or list(_impossible(deal, scoresheet.scoring))
    return [problem.in_deal(number) for problem in problems]


def malformations(deal: Any, scoresheet: Scoresheet) -> Iterator[Problem]:
    tallies = deal.get("tallies") if isinstance(deal, dict) else None
    if not (
        isinstance(tallies, list)
        and len(tallies) == len(scoresheet.sides)
        and all(isinstance(tally, dict) for tally in tallies)
    ):
        text = Text("A deal needs one tally for each side: %(sides)s.", sides=len(scoresheet.sides))
        yield Problem("wrong_tallies", text, "tallies")
        return
    yield from values.unknown_keys(deal, ("tallies", "note", "dealer", *scoresheet.scoring.FLAGS))
    if deal.get("note") is not None:
        yield from values.invalid("note", values.words_fault(deal["note"], MAX_NOTE))
    if deal.get("dealer") is not None:
        last_seat = len(scoresheet.chairs) - 1
        yield from values.invalid("dealer", values.number_fault(deal["dealer"], 0, last_seat))
    for flag in scoresheet.scoring.FLAGS:
        yield from values.invalid(flag, values.switch_fault(deal.get(flag, False)))
    fields = scoresheet.game.field_by_key
    for side, tally in enumerate(tallies):
        yield from values.unknown_keys(tally, fields, side)
        for key, value in tally.items():
            if key in fields:
                yield from values.invalid(key, fields[key].fault(value), side)


def _impossible(deal: Deal, scoring: Scoring) -> Iterator[Problem]:
    entered = {key for tally in deal["tallies"] for key in _without_zeros(tally)}
    if is_points_only(deal):
        if entered - {POINTS.key, ADJUSTMENT.key} or any(map(deal.get, scoring.FLAGS)):
            text = Text("Enter either the points or what was taken, not both.")
            yield Problem("points_and_items", text, POINTS.key)
    elif not entered:
        yield Problem("empty_deal", Text("Nothing is entered for this deal."))
    else:
        yield from scoring.check(deal)


def _without_zeros(entered: Mapping[str, Any]) -> dict[str, Any]:
    nested = {
        key: _without_zeros(value) if isinstance(value, dict) else value
        for key, value in entered.items()
    }
    return {key: value for key, value in nested.items() if value}


def fingerprint(deal: Deal, scoring: Scoring) -> str:
    """Equal for deals that differ only in zeros, unset marks and an empty note."""
    tallies = {}
    for side, tally in enumerate(deal["tallies"]):
        essence = _without_zeros(tally)
        # Where a side can sit out, scoring 0 is not the same as having no score.
        if scoring.open_table and POINTS.key in tally:
            essence[POINTS.key] = tally[POINTS.key]
        if essence:
            tallies[side] = essence
    return digest([_without_zeros({**deal, "tallies": None}), deal.get("dealer"), tallies])
