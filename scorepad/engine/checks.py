"""Checking a deal: first its keys and types, and then whether it is possible in the game."""

from collections.abc import Iterator
from typing import Any

from scorepad.core import values
from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal, is_open
from scorepad.engine.fields import POINTS, is_points_only
from scorepad.engine.fingerprints import without_zeros
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring


def deal_problems(deal: Any, scoresheet: Scoresheet, number: int) -> list[Problem]:
    """The reasons why `deal` can't be a deal of this match. The list is empty if it can."""
    problems = list(malformations(deal, scoresheet)) or list(_impossible(deal, scoresheet.scoring))
    return [problem.in_deal(number) for problem in problems]


def malformations(deal: Any, scoresheet: Scoresheet) -> Iterator[Problem]:
    """Yields what is wrong with the deal's shape, keys and single values."""
    tallies = deal.get("tallies") if isinstance(deal, dict) else None
    if not (
        isinstance(tallies, list)
        and len(tallies) == len(scoresheet.sides)
        and all(isinstance(tally, dict) for tally in tallies)
    ):
        text = Text("A deal needs one tally for each side: %(sides)s.", sides=len(scoresheet.sides))
        yield Problem("wrong_tallies", text, "tallies")
        return
    own_fields = {field.key: field for field in scoresheet.scoring.DEAL_FIELDS}
    yield from values.unknown_keys(deal, ("tallies", "note", "dealer", *own_fields))
    if deal.get("note") is not None:
        yield from values.invalid("note", values.words_fault(deal["note"], MAX_NOTE))
    if deal.get("dealer") is not None:
        last_seat = len(scoresheet.chairs) - 1
        yield from values.invalid("dealer", values.number_fault(deal["dealer"], 0, last_seat))
    for key in (key for key in own_fields if key in deal):
        yield from values.invalid(key, own_fields[key].fault(deal[key]))
    fields = scoresheet.field_by_key
    for side, tally in enumerate(tallies):
        yield from values.unknown_keys(tally, fields, side)
        for key, value in tally.items():
            if key in fields:
                yield from values.invalid(key, fields[key].fault(value), side)


def _impossible(deal: Deal, scoring: Scoring[Any]) -> Iterator[Problem]:
    entered = {key for tally in deal["tallies"] for key in without_zeros(tally)}
    has_zeros = any(scoring.meaningful_zeros & tally.keys() for tally in deal["tallies"])
    if is_points_only(deal):
        needs_items = (field.key for field in scoring.DEAL_FIELDS if not field.with_points_only)
        beside_points = {field.key for field in (POINTS, *scoring.extras)}
        if entered - beside_points or any(map(deal.get, needs_items)):
            text = Text("Enter either the points or what was taken, not both.")
            yield Problem("points_and_items", text, POINTS.key)
    elif not (entered or has_zeros or is_open(deal)):
        yield Problem("empty_deal", Text("Nothing is entered for this deal."))
    else:
        yield from scoring.check(deal)
