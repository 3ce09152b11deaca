"""The buttons that undo a deal or a step, or remove a deal."""

from scorepad.core.json_input import read_json
from scorepad.engine.saving import InPlaceOf, RemoveRequest, TheLast, TheStep
from scorepad.screen.deal_form import Typed, token_in


def removal_in(typed: Typed, number: int, *, deal_has_gone: bool) -> RemoveRequest:
    """What an Undo or Remove button asks for."""
    # If a deal has gone, perhaps it was this one, and an equal one may stand in its place.
    seen = "" if deal_has_gone else typed.get("seen", "")
    basis: InPlaceOf | TheLast | TheStep = TheLast(seen) if "undo" in typed else InPlaceOf(seen)
    if step := typed.get("step"):
        basis = TheStep(read_json(step.encode()))
    return RemoveRequest(number, basis, token_in(typed) or None)
