"""Which deal the match screen asks for, returned as variables for its templates."""

from dataclasses import replace
from typing import Any

from scorepad.engine.actions.parts import with_part
from scorepad.engine.actions.state import Effect
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import may_wait, missing_in
from scorepad.engine.seating import with_latecomers
from scorepad.engine.steps import has_steps
from scorepad.screen.actions import action_at
from scorepad.screen.deal_form import DealForm, filled_in_form, form_after_undoing
from scorepad.screen.view import View

Asking = dict[str, Any]
NO_PREVIEW = {"points": ""}


def next_deal(view: View, undone_by: str = "") -> Asking:
    """Ask for the next deal with a blank form.

    If the action `undone_by` is the latest in the log, the form holds what that action undid.
    """
    state = view.state
    line = state.log[-1] if undone_by and state.log and state.log[-1].token == undone_by else None
    undone = line.before if line and line.kind in (Effect.REMOVED, Effect.UNSTEPPED) else None
    if view.match.discarded or (view.result.finished and not undone):
        return {}
    goes_on = has_steps(view.scoring) and not (undone and line and line.kind == Effect.REMOVED)
    number = view.result.next_to_finish if goes_on else view.next_number
    if line and undone and view.scoring.counts_apart:
        number = state.number_of(line.deal_id) or number
    elif view.being_counted:
        number = view.being_counted[0].number
    action = action_at(state, "add", number)
    if line and undone:
        if line.after is not None:
            # The deal keeps its id, so that deals that were entered after it still follow it.
            action = replace(action, deal_id=line.deal_id)
        deal = with_latecomers(undone, view.scoresheet)
        if line.kind == Effect.REMOVED or view.scoring.counts_apart:
            return {"form": filled_in_form(state, action, deal), "undone": True}
        if form := form_after_undoing(state, action, deal):
            return {"form": form, "undone": True}
    return {"form": DealForm(state, action), "is_blank": True}


def correction(view: View, number: int) -> Asking:
    action = action_at(view.state, "change", number)
    return {"form": filled_in_form(view.state, action, view.scoresheet.deals[number - 1])}


def insertion(view: View, number: int) -> Asking:
    return {"form": DealForm(view.state, action_at(view.state, "insert", number))}


def blank_in_reserve(view: View, asking: Asking) -> DealForm | None:
    """Return the next deal's blank form, if the page shows a form that is filled in.

    The phone can then go on to the next deal even if this one can't be sent.
    """
    if "form" not in asking or asking.get("is_blank"):
        return None
    blank: DealForm | None = next_deal(view).get("form")
    return blank


def preview(view: View, form: DealForm) -> dict[str, Any]:
    """Return the save button's `points` and each side's hint, if the form holds a valid deal.

    Call `form.read` first.
    """
    number, deal = form.aim()
    if deal_problems(deal, view.scoresheet, number):
        return NO_PREVIEW
    if missing_in(deal) and (saved := view.state.deal_at(number)):
        whole = with_part(view.state, saved, deal)
        deal = deal if may_wait(whole) else whole  # The last part shows everyone's points.
    by_id = {
        view.state.side_ids[side]: n.shown
        for side, n in view.scoring.display.sheet_hints(deal).items()
    }
    hints = {str(n): by_id[side] for n, side in enumerate(form.seen.side_ids) if side in by_id}
    points = {"points": view.brief_gains(view.trial(deal, number))}
    return {**points, "hints": hints} if hints else points
