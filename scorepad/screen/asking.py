"""Which deal the match screen asks for, as the variables that its templates want."""

from typing import Any

from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal
from scorepad.engine.latecomers import with_latecomers
from scorepad.engine.steps.undoing import has_steps
from scorepad.screen.deal_form import DealForm, deal_form
from scorepad.screen.view import View

Asking = dict[str, Any]
NO_PREVIEW = {"points": ""}


def next_deal(view: View, undone: Deal | None = None) -> Asking:
    """Blank, or holding the deal that was just undone. Nothing is asked once the match is over."""
    if view.match.discarded or (view.result.finished and not undone):
        return {}
    deal = undone and with_latecomers(undone, view.scoresheet)
    goes_on = not deal and has_steps(view.scoring)
    number = view.result.next_to_finish if goes_on else view.next_number
    form = deal_form(view.scoresheet, view.result, number, deal)
    return {"form": form, "number": number, "undone": bool(undone), "is_blank": not deal}


def correction(view: View, number: int) -> Asking:
    deal, seen = view.scoresheet.deals[number - 1], view.fingerprint(number)
    return {"form": deal_form(view.scoresheet, view.result, number, deal, seen), "number": number}


def insertion(view: View, number: int) -> Asking:
    form = deal_form(view.scoresheet, view.result, number, seen=view.fingerprint(number))
    return {"form": form, "number": number, "inserting": True}


def blank_in_reserve(view: View, asking: Asking) -> DealForm | None:
    """So that the phone can go on to the next deal even if this one can't be sent."""
    if "form" not in asking or asking.get("is_blank"):
        return None
    blank: DealForm | None = next_deal(view).get("form")
    return blank


def preview(view: View, form: DealForm, number: int) -> dict[str, Any]:
    """The save button's `points` and each side's note, once a read form is a possible deal."""
    number = form.aimed_at(number)
    deal = form.whole_deal(number)
    if deal_problems(deal, view.scoresheet, number):
        return NO_PREVIEW
    notes = {str(side): note.shown for side, note in view.scoring.sheet_notes(deal).items()}
    points = {"points": view.brief_gains(view.trial(deal, number))}
    return {**points, "notes": notes} if notes else points
