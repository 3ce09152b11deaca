"""Counting together: the sides that a form leaves out, and the part that a phone can undo.

static/js/matches/deal/together.js shows the same rule while the form is being filled in.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from scorepad.engine.actions.action import Action
from scorepad.engine.actions.parts import parts_of
from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal, missing_in, sides_in, without_sides, without_zeros
from scorepad.engine.form.questionnaire import Questionnaire, Reading, read_deal
from scorepad.engine.form.questions import (
    LEFT_BLANK,
    Inputs,
    Pick,
    Question,
    SideAndValue,
    Signed,
    Steppers,
    Ticks,
)
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.screen.actions import action_at

# The choice under More. It is empty for everyone, `SOME` for whoever is filled in, or a side.
COUNTS_FOR, SOME = "counts_for", "some"


def read_parts(
    asked: Questionnaire, inputs: Inputs, out: Collection[int], *, is_new: bool
) -> Reading:
    """Read a form in which a side with nothing typed is left out, as None.

    Where a blank box means 0, and in a correction, the form must also say that it isn't for
    everyone.
    """
    questions = asked.questions(asked.entry(inputs.text("entry")))
    boxes = [each for each in questions if each.keypad and not asked.is_under_more(each)]
    blank = [side for side in asked.sides if _is_blank(questions, boxes, inputs, side, out)]
    waits_for = [side for side in blank if side not in out]
    is_said = bool(inputs.text(COUNTS_FOR))
    if not (waits_for and (is_said or (is_new and any(_is_a_slip(q, waits_for) for q in boxes)))):
        return read_deal(asked, inputs)
    if len(blank) == len(asked.sides):
        deal, errors = read_deal(asked, inputs)
        return Reading(deal, errors or {(boxes or questions)[0].name: LEFT_BLANK})

    # The mark that nobody is tapped for may be with a side that is left out.
    untapped = [each.name for each in questions if _is_untapped(each, inputs)]
    rest = tuple(each for each in asked.asked if each.question.name not in untapped)
    zeros = {each.box(side): "0" for each in boxes for side in waits_for}
    with_zeros = replace(inputs, values=dict(inputs.values) | zeros)
    deal, errors = read_deal(replace(asked, asked=rest), with_zeros)
    return Reading(without_sides(deal, blank), errors)


def _is_blank(
    questions: Sequence[Question],
    boxes: Sequence[Question],
    inputs: Inputs,
    side: int,
    out: Collection[int],
) -> bool:
    if any(_is_begun(each, inputs, side) for each in questions):
        return False
    if not boxes:  # A game of ticks alone, where a side may have nothing to enter.
        is_ticked = any(inputs.text(each.box(side)) for each in questions)
        return not (is_ticked or inputs.text(COUNTS_FOR) == str(side))
    return side in out or any(_awaits(each, inputs, side) for each in boxes)


def _is_begun(question: Question, inputs: Inputs, side: int) -> bool:
    """Whether a number is typed or counted up for the side. A tap on its name isn't enough."""
    typed = inputs.text(question.box(side))
    if question.keypad:
        return bool(typed)
    return isinstance(question, Steppers) and typed not in ("", "0")


def _awaits(question: Question, inputs: Inputs, side: int) -> bool:
    return not (isinstance(question, Signed) and question.sits_out(inputs, side))


def _is_a_slip(question: Question, blank: Sequence[int]) -> bool:
    """Whether the question requires these blank boxes, so that they can't be read as 0."""
    follows = isinstance(question, Signed) and question.total is not None and len(blank) == 1
    return bool(question.if_unanswered) and not follows


def _is_untapped(question: Question, inputs: Inputs) -> bool:
    if isinstance(question, Ticks):
        return question.required and not any(inputs.text(question.box(s)) for s in question.sides)
    if isinstance(question, SideAndValue):
        return not inputs.text(question.name)
    return isinstance(question, Pick) and not question.chosen(inputs)


def inputs_without(
    asked: Questionnaire, typed: dict[str, str], sides: Collection[int]
) -> dict[str, str]:
    """Return a filled-in form's inputs with these sides left out."""
    boxes = [each.question.box(side) for each in asked.asked for side in sides]
    kept = {
        name: value for name, value in typed.items() if "-".join(name.split("-")[:2]) not in boxes
    }
    counters = [q for q, _ in asked.asked if isinstance(q, Steppers) and not q.keypad]
    return kept | {q.box(side): "0" for q in counters for side in sides} | {COUNTS_FOR: SOME}


def only_what_changed(deal: Deal, was: Deal) -> Deal:
    """Leave out the tallies that are as they were, so that two sides can correct theirs at once."""
    pairs = enumerate(zip(deal["tallies"], was["tallies"], strict=True))
    same = [
        side
        for side, (new, old) in pairs
        if new is None or (old is not None and without_zeros(new) == without_zeros(old))
    ]
    return without_sides(deal, same) if len(same) < len(deal["tallies"]) else deal


def being_counted(result: Result) -> list[ScoredDeal]:
    """The deals that are partly in, and have no scored deal after them."""
    run: list[ScoredDeal] = []
    for deal in reversed(result.deals):
        if not deal.waits:
            break
        if deal.missing:
            run.insert(0, deal)
    return run


def is_in_parts(state: MatchState, number: int) -> bool:
    """Whether the deal came side by side, so that Undo doesn't take all of it."""
    if not state.scoresheet.scoring.counts_apart:
        return False
    entered = (part.line.before for part in parts_of(state, number))
    return state.result.deals[number - 1].waits or any(
        each and missing_in(each) for each in entered
    )


def part_to_undo(state: MatchState, own: Collection[str]) -> Action | None:
    """Return the action that takes back a phone's latest part. `own` has the ids of its actions."""
    last = len(state.deal_ids)
    if not (last and is_in_parts(state, last)):
        return None
    for number in sorted({last, *(deal.number for deal in being_counted(state.result))})[::-1]:
        if mine := [part.id for part in parts_of(state, number) if part.id and part.id in own]:
            return replace(action_at(state, "undo_step", number), known=mine[-1:])
    return None


def number_for_another(state: MatchState, number: int, part: Deal) -> int:
    """The first deal after `number` that lacks all of the part's tallies, or else the next deal."""
    later = (deal for deal in being_counted(state.result) if deal.number > number)
    lacking = (deal.number for deal in later if set(sides_in(part)).issubset(deal.missing))
    return next(lacking, state.next_number)
