"""Checking a deal: first its keys and types, and then whether it is possible in the game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from scorepad.core import values
from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import (
    DISPUTED,
    NOTE_AND_DEALER,
    OPEN,
    Deal,
    filled,
    is_open,
    may_wait,
    missing_in,
    sides_in,
    without_zeros,
)
from scorepad.engine.fields import POINTS, is_points_only
from scorepad.engine.scoring import Scoring

if TYPE_CHECKING:
    from scorepad.engine.scoresheet import Scoresheet


def deal_problems(deal: Any, scoresheet: "Scoresheet", number: int) -> list[Problem]:
    """The reasons why `deal` can't be a deal of this match. The list is empty if it can."""
    problems = list(malformations(deal, scoresheet))
    if not problems:
        check = _impossible_alone if may_wait(deal) else _impossible
        problems = list(check(deal, scoresheet.scoring))
    return [problem.in_deal(number) for problem in problems]


def dispute_in(deal: Deal, scoring: Scoring[Any]) -> list[Problem]:
    """What makes the tallies impossible together. A missing tally counts as empty."""
    return list(_impossible(filled(deal), scoring))


def disputed_or_settled(deal: Deal, scoring: Scoring[Any]) -> Deal:
    """A copy of the deal with `disputed` set if all its tallies are in and disagree."""
    return DISPUTED.set_in(deal, on=not missing_in(deal) and bool(dispute_in(deal, scoring)))


def malformations(deal: Any, scoresheet: "Scoresheet") -> Iterator[Problem]:
    """Yields what is wrong with the deal's shape, keys and single values."""
    tallies = deal.get("tallies") if isinstance(deal, dict) else None
    counts_apart = scoresheet.scoring.counts_apart
    if not (
        isinstance(tallies, list)
        and len(tallies) == len(scoresheet.sides)
        and all(isinstance(tally, dict) or (tally is None and counts_apart) for tally in tallies)
    ):
        text = Text("A deal needs one tally for each side: %(sides)s.", sides=len(scoresheet.sides))
        yield Problem("wrong_tallies", text, "tallies")
        return
    own_fields = {field.key: field for field in scoresheet.scoring.DEAL_FIELDS}
    if counts_apart:
        own_fields[DISPUTED.key] = DISPUTED
    yield from values.unknown_keys(deal, ("tallies", *NOTE_AND_DEALER, *own_fields))
    if deal.get("note") is not None:
        yield from values.invalid("note", values.words_fault(deal["note"], MAX_NOTE))
    if deal.get("dealer") is not None:
        last_seat = len(scoresheet.chairs) - 1
        yield from values.invalid("dealer", values.number_fault(deal["dealer"], 0, last_seat))
    for key in (key for key in own_fields if key in deal):
        yield from values.invalid(key, own_fields[key].fault(deal[key]))
    fields = scoresheet.field_by_key
    for side, tally in enumerate(each or {} for each in tallies):
        yield from values.unknown_keys(tally, fields, side)
        for key, value in tally.items():
            if key in fields:
                yield from values.invalid(key, fields[key].fault(value), side)


def _impossible_alone(deal: Deal, scoring: Scoring[Any]) -> Iterator[Problem]:
    """Yields what is wrong with each tally that is in, whatever the others turn out to hold."""
    if not sides_in(deal):
        yield _empty_deal()
    for side in sides_in(deal):
        tallies: list[Any] = [{} for _ in scoring.sides]
        tallies[side] = deal["tallies"][side]
        alone = OPEN.set_in({"tallies": tallies}, on=True)
        yield from (replace(problem, side=side) for problem in _impossible(alone, scoring))


def _empty_deal() -> Problem:
    return Problem("empty_deal", Text("Nothing is entered for this deal."))


def _impossible(deal: Deal, scoring: Scoring[Any]) -> Iterator[Problem]:
    """Yields what makes a well-formed deal impossible in the game."""
    entered = {key for tally in deal["tallies"] for key in without_zeros(tally)}
    has_zeros = any(scoring.meaningful_zeros & tally.keys() for tally in deal["tallies"])
    if is_points_only(deal):
        needs_items = (field.key for field in scoring.DEAL_FIELDS if not field.with_points_only)
        beside_points = {field.key for field in (POINTS, *scoring.extras)}
        if entered - beside_points or any(map(deal.get, needs_items)):
            text = Text("Enter either the points or what was taken, not both.")
            yield Problem("points_and_items", text, POINTS.key)
    elif not (entered or has_zeros or is_open(deal)):
        yield _empty_deal()
    else:
        yield from scoring.check(deal)
