"""The questions on the deal form, and converting between its inputs and a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import OPEN, Board, Deal
from scorepad.engine.fields import POINTS, Field, is_points_only
from scorepad.engine.form.entries import Entry, Saves
from scorepad.engine.form.questions import AnswerError, Inputs, Question, Tallies
from scorepad.engine.scoring import Scoring


class Asked(NamedTuple):
    question: Question
    entries: frozenset[str]  # The keys of the entries that ask it. Empty means all of them.


@dataclass(frozen=True, eq=False)
class Questionnaire:
    """The questions of all entries, so that switching entry needs no connection or script."""

    sides: range
    entries: tuple[Entry, ...]
    asked: tuple[Asked, ...]

    def entry(self, key: str | None) -> Entry:
        """The entry with this key, or the first one if a change of rules has removed it."""
        return next((entry for entry in self.entries if entry.key == key), self.entries[0])

    def questions(self, entry: Entry) -> list[Question]:
        return [question for question, keys in self.asked if not keys or entry.key in keys]

    def is_under_more(self, question: Question) -> bool:
        asks = question.asks
        return question in self.extras or any(asks in entry.extras for entry in self.entries)

    @property
    def extras(self) -> list[Question]:
        return [question for question, keys in self.asked if not keys]

    def answered(self, inputs: Inputs) -> list[Question]:
        """The questions that the pressed button saves.

        A question's own button saves only that question. The save button saves those that have no
        buttons of their own.
        """
        entry = self.entry(inputs.text("entry"))
        own = [question for question, keys in self.asked if entry.key in keys]
        tapped = [each for each in own if inputs.tapped(each.name) is not None]
        return tapped or [each for each in own if not each.saves_at_once] or own

    @property
    def saves_by_taps(self) -> bool:
        return any(question.saves_at_once for question, _ in self.asked)

    @property
    def saved_by_button(self) -> list[Entry]:
        """The entries that need the form's save button."""
        keys = {key for each, keys in self.asked if not each.saves_at_once for key in keys}
        return [entry for entry in self.entries if entry.key in keys]


class Reading(NamedTuple):
    deal: Deal  # Without the answers that have errors.
    errors: dict[str, Text]  # By the question's name.


def read_deal(questionnaire: Questionnaire, inputs: Inputs) -> Reading:
    entry = questionnaire.entry(inputs.text("entry"))
    tallies: list[dict[str, object]] = [{} for _ in questionnaire.sides]
    errors = {}
    questions = [*questionnaire.answered(inputs), *questionnaire.extras]
    for question in questions:
        try:
            answers = question.answers(inputs, tallies)
        except AnswerError as error:
            errors[question.name] = error.text
            continue
        for tally, answer in zip(tallies, answers, strict=True):
            tally.update(answer)
    deal: Deal = {"tallies": tallies, **entry.sets}
    if any(question.adds for question in questions):
        deal[OPEN.key] = True
    return Reading(deal, errors)


def write_deal(questionnaire: Questionnaire, deal: Deal) -> dict[str, Text | str]:
    """The form inputs for `deal`. This is the reverse of `read_deal`."""
    entry = fitting_entry(questionnaire.entries, deal)
    inputs: dict[str, Text | str] = {"entry": entry.key}
    for question in questionnaire.questions(entry):
        inputs.update(question.write(deal["tallies"]))
    return inputs


def unasked(
    questionnaire: Questionnaire, entry: Entry, tallies: Tallies
) -> list[dict[str, object]]:
    """The parts of the tallies that this entry has no question for."""
    asked = {key for question in questionnaire.questions(entry) for key in question.keys}
    return [
        {key: value for key, value in tally.items() if value and key not in asked}
        for tally in tallies
    ]


def fitting_entry(entries: Sequence[Entry], deal: Deal) -> Entry:
    """The entry that best matches `deal`, for the form that corrects it."""
    entered = {key for tally in deal["tallies"] for key, value in tally.items() if value}
    set_by_entries = {key for entry in entries for key in entry.sets}
    set_on_deal = {key: deal[key] for key in set_by_entries if deal.get(key)}

    def fit(entry: Entry) -> tuple[bool, bool, bool, int]:
        keys = {field.key for field in entry.fields}
        same_kind = (POINTS.key in keys) == is_points_only(deal)
        return not entry.is_step, same_kind, entry.sets == set_on_deal, len(keys & entered)

    return max(entries, key=fit)


def questionnaire_for(
    scoring: Scoring[Any],
    board: Board[Any],
    begun: Deal | None = None,
    keeping: str | None = None,
    *,
    whole: bool = False,
) -> Questionnaire:
    """The form for the deal after `board`. With `whole`, the form that corrects or inserts it.

    The entry whose key is `keeping` is included even if it doesn't suit the board. A form that was
    filled in for another board must still be read as it was meant.
    """
    suited = scoring.entries_for(board, begun)
    entries = _whole(suited, begun) if whole else _as_played(suited, begun)
    if all(entry.key != keeping for entry in entries):
        entries += tuple(entry for entry in (*suited, *scoring.entries) if entry.key == keeping)[:1]
    return _questionnaire(scoring, entries)


def _whole(entries: Sequence[Entry], begun: Deal | None) -> tuple[Entry, ...]:
    return tuple(each for each in entries if not each.is_step and (begun or not each.leaves_open))


def _as_played(entries: Sequence[Entry], begun: Deal | None) -> tuple[Entry, ...]:
    steps = tuple(entry for entry in entries if entry.is_step)
    if begun and steps:
        return steps
    return tuple(entry for entry in entries if entry.saves is not Saves.CORRECTION)


@lru_cache(maxsize=256)
def _questionnaire(scoring: Scoring[Any], entries: tuple[Entry, ...]) -> Questionnaire:
    names = _input_names(scoring)
    fields: dict[str, Field] = {}
    belongs_to: dict[str, set[str]] = {}
    for entry in entries:
        for field in entry.fields:
            name = names[entry.key, field.key]
            fields.setdefault(name, field)
            belongs_to.setdefault(name, set()).add(entry.key)
    order = [field.key for field in scoring.fields]
    usual = [
        Asked(fields[name].question(name, scoring.sides), frozenset(belongs_to[name]))
        for name in sorted(fields, key=lambda name: order.index(fields[name].key))
    ]
    rare = [(each, frozenset([entry.key])) for entry in entries for each in entry.extras]
    rare += [(each, frozenset()) for each in scoring.extras]
    extras = [Asked(each.question(each.key, scoring.sides), keys) for each, keys in rare]
    return Questionnaire(scoring.sides, entries, (*usual, *extras))


@lru_cache(maxsize=256)
def stylesheets_for(scoring: Scoring[Any]) -> tuple[str, ...]:
    """The extra stylesheets that any of the game's deal forms need."""
    fields = (field for entry in scoring.entries for field in entry.fields)
    names = (name for each in fields for name in each.question(each.key, scoring.sides).stylesheets)
    return tuple(dict.fromkeys(names))


def _input_names(scoring: Scoring[Any]) -> dict[tuple[str, str], str]:
    """Maps (entry key, tally key) to an input name that doesn't depend on the board.

    If two entries ask for one tally key differently, the second name gets the entry's key as a
    suffix.
    """
    names: dict[Field, str] = {}
    for entry in scoring.entries:
        for field in entry.fields:
            is_taken = field.key in names.values()
            names.setdefault(field, f"{field.key}_{entry.key}" if is_taken else field.key)
    return {
        (entry.key, each.key): names[each] for entry in scoring.entries for each in entry.fields
    }
