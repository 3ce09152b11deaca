"""Saying what a revision changed in a match, for the log of corrections."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.game import Preset
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say, seat_names, side_names
from scorepad.storage.models import Terms
from scorepad.storage.revisions import Revised

_NOTHING = "–"
_ENDINGS = {"counted": Text("Counted as it stood"), "abandoned": Text("Abandoned")}


class Difference(NamedTuple):
    subject: str
    before: str
    after: str


def differences(revised: Revised, preset: Preset, names: Mapping[int, str]) -> list[Difference]:
    """What the revision changed, in words.

    `names` has the names of the group's players by id. A deleted player is shown as a guest.
    """
    terms = [
        Difference(say(subject), before, after)
        for (subject, before), (_, after) in zip(
            _in_words(revised.before, preset, names),
            _in_words(revised.after, preset, names),
            strict=True,
        )
        if before != after
    ]
    return [*terms, *_changed_blocks(revised, preset)]


def _changed_blocks(revised: Revised, preset: Preset) -> Iterator[Difference]:
    """A block is too long to spell out, so two values of it may be shown by the same words."""
    before, after = ({**preset.rules, **each["rules"]} for each in (revised.before, revised.after))
    for rule in preset.scoring_class.BLOCKS:
        if before[rule.key] != after[rule.key]:
            was, now = say(rule.shown(before[rule.key])), say(rule.shown(after[rule.key]))
            yield Difference(say(rule.label), was, say(Text("Changed")) if now == was else now)


def _in_words(terms: Terms, preset: Preset, names: Mapping[int, str]) -> Iterator[tuple[Text, str]]:
    """Each of the terms as a label and a value.

    Winners and totals are listed by name, so that a swap of seats doesn't seem to change them.
    """
    language = current_language()
    seated = [[names.get(each) if each else None for each in side] for side in terms["sides"]]
    sides = side_names(seated)

    def by_name(totals: list[int] | None) -> str:
        named = sorted(zip(sides, totals or (), strict=False))
        return " · ".join(f"{name} {language.number(n)}" for name, n in named) or _NOTHING

    winners = _NOTHING
    if (named_winners := terms["named_winners"]) is not None:
        winners = language.listed(sorted(sides[side] for side in named_winners))
    yield Text("Discarded"), say(Text("Yes") if terms["discarded"] else Text("No"))
    yield Text("Named as winner"), winners or say(Text("Nobody"))
    yield Text("Ended early"), say(_ENDINGS.get(terms["ended"] or "", Text("No")))
    yield Text("Seats"), " · ".join(sides)
    yield Text("First dealer"), seat_names(seated)[terms["first_dealer"]]
    yield Text("Final totals"), by_name(terms["final_totals"])
    yield Text("Starting totals"), by_name(terms["starting_totals"])
    yield Text("Played on"), language.day(date.fromisoformat(terms["played_on"]))
    in_force = {**preset.rules, **terms["rules"]}
    for rule in preset.declared:
        yield rule.label, say(rule.shown(in_force[rule.key]))
