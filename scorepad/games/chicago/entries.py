"""Chicago's form: a step for each stage of the deal, and the whole deal for corrections."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorepad.core.text import Text
from scorepad.engine.asking import Offer, side_and_value
from scorepad.engine.deal import OPEN, Deal
from scorepad.engine.entries import Entry, Saves
from scorepad.engine.fields.field import Field
from scorepad.engine.rules import Rules
from scorepad.games.chicago.fields import (
    CALL,
    ENDINGS,
    FINAL_HAND,
    HANDS,
    LAST_TRICK,
    RESETS,
    early_hands,
    is_cut_short,
)

_OPEN = {OPEN.key: True}
_TRICKS = replace(LAST_TRICK, label=Text("The tricks"))  # It asks for any of the endings.
_RESET = Offer("resets", RESETS.label, {RESETS.key: True}, HANDS["four_of_a_kind"].label)


def entries_under(rules: Rules) -> Iterator[Entry]:
    hint = Text("If nobody has a pair, go on below.")
    for field in early_hands(rules):
        yield _stage(replace(field, hint=hint), [*_hands(field, rules), _RESET])
    yield _stage(_TRICKS, _endings(rules))
    final = side_and_value(FINAL_HAND, _hands(FINAL_HAND, rules), at_once=True, optional=True)
    yield Entry(FINAL_HAND.key, FINAL_HAND.label, (final,), saves=Saves.STEP)

    hands = (*early_hands(rules), FINAL_HAND)
    whole = tuple(side_and_value(each, _hands(each, rules), optional=True) for each in hands)
    whole += (side_and_value(_TRICKS, _endings(rules), optional=True),)
    yield Entry("whole", Text("Whole deal"), whole, saves=Saves.CORRECTION)
    yield Entry("unfinished", Text("Not finished"), whole, _OPEN, Saves.CORRECTION)


def entries_after(begun: Deal | None, entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """First the stages that are to come, and then any that were passed over."""
    *early, tricks, final = (entry for entry in entries if entry.is_step)
    others = [entry for entry in entries if not entry.is_step]
    if not begun:
        return *early, tricks, *others
    left = [entry for entry in early if not any(entry.fields[0].column(begun))]
    if any(any(ending.column(begun)) for ending in ENDINGS):
        return final, *left, *others
    if early[-1] in left:
        return *left, tricks, *others
    return tricks, *left, *others


def _stage(field: Field, offers: Sequence[Offer]) -> Entry:
    asked = side_and_value(field, offers, at_once=True)
    return Entry(
        field.key,
        field.label,
        (asked,),
        _OPEN,
        Saves.STEP,
        finished_when=lambda deal, _board: is_cut_short(deal),
    )


def _hands(field: Field, rules: Rules) -> list[Offer]:
    return [
        Offer(key, hand.label, {field.key: key}, f"+{rules[f'{key}_points']}")
        for key, hand in HANDS.items()
    ]


def _endings(rules: Rules) -> list[Offer]:
    trick, call = rules["last_trick_points"], rules["chicago_points"]
    return [
        Offer("last_trick", LAST_TRICK.label, {LAST_TRICK.key: True}, f"+{trick}"),
        Offer("made", CALL.options["made"], {CALL.key: "made"}, f"+{call}"),
        Offer("failed", CALL.options["failed"], {CALL.key: "failed"}, f"−{call}"),
        _RESET,
    ]
