"""The deal form: what it holds, the deal that this reads as, and what is wrong with it."""

import json
from collections.abc import Mapping, Sequence

from scorepad.core.json_input import read_json
from scorepad.core.limits import MAX_NOTE
from scorepad.core.names import tidy_name
from scorepad.core.problems import ConflictError, Problem, RefusedError, TooLateError, refuse_any
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import words_fault
from scorepad.engine.checks import deal_problems, malformations
from scorepad.engine.deal import Deal
from scorepad.engine.entries import Saves
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.questionnaire import (
    Questionnaire,
    fitting_entry,
    questionnaire_for,
    read_deal,
    unasked,
    write_deal,
)
from scorepad.engine.questions.question import Inputs
from scorepad.engine.replay import Result
from scorepad.engine.saving import (
    AsNext,
    AsStep,
    Before,
    InPlaceOf,
    SaveRequest,
)
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.steps.taking import number_for, with_step
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import in_every_language, say, side_names
from scorepad.screen.rounds import about_a_round

Typed = Mapping[str, str]

_LONGEST_TOKEN = 64


class DealForm:
    def __init__(self, scoresheet: Scoresheet, questionnaire: Questionnaire, typed: Typed) -> None:
        self.scoresheet = scoresheet
        self.questionnaire = questionnaire
        # A deal that has waited is read in the language that it was typed in.
        typed_in = LANGUAGES.get(typed.get("typed_in", ""), current_language())
        self.inputs = Inputs(typed, typed_in.decimal_mark, in_every_language)
        self.entry = questionnaire.entry(self.inputs.text("entry"))
        self.token = token_in(typed)
        self.seen = typed.get("seen", "")  # The fingerprint of the deal that is being corrected.
        self.confirmed = typed.get("confirmed", "")  # That of one whose warnings have been shown.
        self.number: int | None = None  # The deal that it was made for, unless it was posted.
        self.note = tidy_name(typed.get("note", ""))
        self.deal: Deal = {}  # Of a step, only its own part.
        self.form_errors: list[Text] = []
        self.question_errors: dict[str, list[Text | str]] = {}  # Also of the note and dealer.
        self.warnings: Sequence[Problem] = ()
        self.conflict: Problem | None = None
        self.outcome = "invalid"  # Unless it is saved, or refused for another reason.

    @property
    def shows_extras(self) -> bool:
        extras = self.questionnaire.extras
        typed = (self.inputs.text(each.box(side)) for each in extras for side in each.sides)
        return bool(self.note or self.inputs.text("dealer") or any(typed))

    @property
    def tap_in_question(self) -> dict[str, str]:
        """The inputs of a step that one button saved, if the player is being asked about it.

        They are kept as they came, since the questions may have changed by now.
        """
        tapped = self.inputs.text("tap") or self.inputs.text("tapped")
        if not (tapped and self.entry.is_step and (self.conflict or self.warnings)):
            return {}
        name = tapped.partition(":")[0]
        typed = sorted(self.inputs.values.items())  # The same on the server and on a phone.
        own = {key: each for key, each in typed if key.split("-")[0] == name}
        return own | {"tapped": tapped}

    def read(self) -> bool:
        """Sets `deal`, and tells whether every input could be read."""
        self.deal, errors = read_deal(self.questionnaire, self.inputs)
        if fault := words_fault(self.note, MAX_NOTE):
            errors["note"] = fault
        if self.note:
            self.deal["note"] = self.note
        if dealer := self.inputs.text("dealer"):
            try:
                self.deal["dealer"] = read_whole_number(dealer, self.inputs.decimal_mark, 0)
            except RefusedError as refusal:
                errors["dealer"] = refusal.problems[0].text
        sides = side_names(self.scoresheet.sides) if errors else []
        self.question_errors = {name: [say(error, sides)] for name, error in errors.items()}
        self._keep_unasked()
        return not errors

    def _keep_unasked(self) -> None:
        """What a saved deal holds that the form has no question about, unless it no longer fits."""
        if not (as_json := self.inputs.text("unasked")):
            return
        try:
            kept = _well_formed(as_json, self.scoresheet)["tallies"]
        except RefusedError:
            return
        pairs = zip(
            unasked(self.questionnaire, self.entry, kept), self.deal["tallies"], strict=True
        )
        whole = self.deal | {"tallies": [old | new for old, new in pairs]}
        if not deal_problems(whole, self.scoresheet, 1):
            self.deal = whole

    def as_request(self, number: int, *, inserting: bool, sender: str | None = None) -> SaveRequest:
        seen, after = seen_in(self.inputs.values), self.inputs.values.get("after")
        basis: AsNext | InPlaceOf | Before | AsStep = AsNext(after or None)
        if self.entry.is_step:
            basis = self._as_step()
        elif inserting:
            basis = Before(seen, after)
        elif seen:
            basis = InPlaceOf(seen)
        return SaveRequest(self.aimed_at(number), self.deal, basis, self.token or None, sender)

    def _as_step(self) -> AsStep:
        own = self.questionnaire.answered(self.inputs)
        turn = own[0].turn(self.inputs)
        if turn and self.inputs.text("another"):  # In a conflict, it is said to be another turn.
            turn = turn._replace(number=None, replaces=None)
        instead_of = self.inputs.text("instead_of") or None
        return AsStep(self.entry, own, self.questionnaire.extras, turn, instead_of)

    def aimed_at(self, number: int) -> int:
        """The deal that a form for deal `number` changes. A turn may belong in another."""
        if not self.entry.is_step:
            return number
        return number_for(self.scoresheet, number, self._as_step())

    def whole_deal(self, number: int) -> Deal:
        """What deal `number` would say, once the form has been read."""
        if not self.entry.is_step:
            return self.deal
        return with_step(self.scoresheet, number, self.deal, self._as_step())

    def next_number(self, result: Result) -> int | None:
        """Where it goes if, in a conflict, it is said to be of a later deal, if it can be."""
        deals = len(self.scoresheet.deals)
        if not self.entry.is_step:
            return deals + 1
        if self.entry.saves is Saves.TURN:
            basis = self._as_step()
            if not basis.turn or basis.turn.replaces:
                return None
            turn = basis.turn._replace(number=None)
            return number_for(self.scoresheet, deals, basis._replace(turn=turn))
        offered = self.scoresheet.scoring.entries_for(*result.before(result.next_to_finish))
        fits = any(entry.key == self.entry.key for entry in offered)
        return result.next_to_finish if fits else None

    def query(self, warnings: Sequence[Problem]) -> None:
        self.outcome, self.warnings = "queried", warnings
        self.confirmed = fingerprint(self.deal, self.scoresheet.scoring)

    def refuse(self, refusal: RefusedError) -> None:
        problems = refusal.problems
        if not self.scoresheet.scoring.has_dealer:
            problems = tuple(map(about_a_round, problems))
        if isinstance(refusal, ConflictError):
            self.outcome = "too_late" if isinstance(refusal, TooLateError) else "conflict"
            self.conflict = problems[0]
            self.token = self.seen = ""  # Whatever the player chooses now is a new request.
        else:
            self._show(problems)

    def _show(self, problems: Sequence[Problem]) -> None:
        questions = self.questionnaire.questions(self.entry)
        names = {key: each.name for each in questions for key in each.keys}
        sides = side_names(self.scoresheet.sides)
        for problem in problems:
            text = problem.text
            if problem.side is not None:
                text = Text("%(who)s: %(what)s", who=sides[problem.side], what=text)
            if name := names.get(problem.field or ""):
                self.question_errors.setdefault(name, []).append(text)
            else:
                self.form_errors.append(text)


def token_in(typed: Typed) -> str:
    token = typed.get("token", "")
    return token if token.isalnum() and len(token) <= _LONGEST_TOKEN else ""


def seen_in(typed: Typed) -> str | None:
    """The fingerprint of the saved deal that a form is about. A choice in a conflict goes first."""
    return typed.get("instead_of") or typed.get("seen") or None


def deal_form(
    scoresheet: Scoresheet,
    result: Result,
    number: int,
    deal: Deal | None = None,
    seen: str | None = None,
) -> DealForm:
    """The form for deal `number`: filled in with `deal`, or else blank."""
    if deal is None:
        board, begun = result.before(number)
        # A forgotten deal goes in before the one that was seen, which may be open.
        asked = questionnaire_for(
            scoresheet.scoring, board, None if seen else begun, whole=bool(seen)
        )
        form = DealForm(scoresheet, asked, {})
    else:
        form = DealForm(scoresheet, *_filled_in(scoresheet, result, number, deal))
    form.seen, form.number = seen or "", number
    return form


def as_posted(
    scoresheet: Scoresheet, result: Result, number: int, posted: Typed
) -> tuple[Questionnaire, Typed]:
    """What a posted form asked, and its answers."""
    if lost := posted.get("lost_deal"):  # From a phone that has it only as it was stored.
        deal = _lost_deal(lost, scoresheet)
        asked, typed = _filled_in(scoresheet, result, number, deal)
        return asked, typed | dict(posted) | {"confirmed": fingerprint(deal, scoresheet.scoring)}
    key = posted.get("entry")
    saves = next((entry.saves for entry in scoresheet.scoring.entries if entry.key == key), None)
    board, begun = result.before(result.next_to_finish if saves is Saves.TURN else number)
    if saves is Saves.STEP and 1 <= number <= len(scoresheet.deals):
        # Another phone may have finished the deal. This step is still read as it was asked.
        saved = scoresheet.deals[number - 1]
        begun = None if is_points_only(saved) else saved
    whole = saves is Saves.CORRECTION or bool(posted.get("seen"))
    return questionnaire_for(scoresheet.scoring, board, begun, key, whole=whole), posted


def _filled_in(
    scoresheet: Scoresheet, result: Result, number: int, deal: Deal
) -> tuple[Questionnaire, dict[str, str]]:
    entry = fitting_entry(scoresheet.scoring.entries, deal)
    asked = questionnaire_for(scoresheet.scoring, *result.before(number), entry.key, whole=True)
    typed = {name: say(value) for name, value in write_deal(asked, deal).items()}
    typed |= {key: str(deal[key]) for key in ("note", "dealer") if deal.get(key) is not None}
    if any(rest := unasked(asked, asked.entry(typed["entry"]), deal["tallies"])):
        typed["unasked"] = json.dumps({"tallies": rest})
    return asked, typed


def _lost_deal(as_json: str, scoresheet: Scoresheet) -> Deal:
    try:
        return _well_formed(as_json, scoresheet)
    except RefusedError as refusal:
        if refusal.problems[0].field != "tallies":
            raise
        text = Text("The deal has other players than the match. Add them from the menu first.")
        raise RefusedError(Problem("seats_changed", text)) from refusal


def _well_formed(as_json: str, scoresheet: Scoresheet) -> Deal:
    deal: Deal = read_json(as_json.encode())
    refuse_any(malformations(deal, scoresheet))
    return deal
