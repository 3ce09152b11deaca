"""The deal form: its inputs, the deal that they make, and its errors."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorepad.core.limits import MAX_NOTE
from scorepad.core.problems import ConflictError, Problem, RefusedError, TooLateError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import tidy_name, words_fault
from scorepad.engine.actions.action import Action, Aim, aim_of, new_id, place_of
from scorepad.engine.actions.refusals import QueriedError
from scorepad.engine.actions.state import MatchState
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import DISPUTED, NOTE_AND_DEALER, Deal, filled, may_wait, missing_in
from scorepad.engine.fields import POINTS, is_points_only
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.form.entries import Entry, Saves
from scorepad.engine.form.questionnaire import (
    Questionnaire,
    Reading,
    fitting_entry,
    questionnaire_for,
    read_deal,
    unasked,
    write_deal,
)
from scorepad.engine.form.questions import Inputs
from scorepad.engine.piles import with_counts_kept
from scorepad.engine.steps import Step
from scorepad.i18n.languages import LANGUAGES, current_language
from scorepad.i18n.words import in_every_language, say, seat_names, side_names
from scorepad.screen.actions import sides_shown, write_action
from scorepad.screen.parts import COUNTS_FOR, SOME, inputs_without, only_what_changed, read_parts

Typed = Mapping[str, str]

_SAID_OF_A_ROUND = {
    "deal_differs": Text("Round %(number)s is already saved, and says something else."),
    "deal_changed": Text("Round %(number)s has been changed or removed in the meantime."),
    "match_over": Text("The match is over, so it takes no new round."),
    "empty_deal": Text("Nothing is entered for this round."),
}


class DealForm:
    """The form for one deal or step.

    Its columns are the action's sides, in the action's order. `seen` is the match with its sides in
    that order, which differs from `state` if the players have changed seats since.
    """

    def __init__(self, state: MatchState, action: Action, typed: Typed | None = None) -> None:
        self.action = action
        self.move_to(state)
        typed = typed or {}
        self._lost: Deal = {}
        if action.deal and "entry" not in typed:  # A deal that a restored server has lost.
            self._lost = action.deal
            typed = _inputs_for(self.seen, self.number, action.deal)
            sure_of = fingerprint(action.deal, state.scoresheet.scoring)
            self.action = replace(action, confirmed=sure_of)
        self.questionnaire = _questionnaire(self.seen, self.number, action, typed.get("entry"))
        # A queued deal is read in the language that it was typed in.
        typed_in = LANGUAGES.get(typed.get("typed_in", ""), current_language())
        self.inputs = Inputs(typed, typed_in.decimal_mark, in_every_language)
        self.entry = self.questionnaire.entry(self.inputs.text("entry"))
        self.note = tidy_name(typed.get("note", ""))
        self.deal: Deal = {}  # For a step, only that step's part of the deal.
        self.form_errors: list[Text] = []
        self.question_errors: dict[str, list[Text | str]] = {}  # Note and dealer included.
        self.warnings: Sequence[Problem] = ()
        self.conflict: Problem | None = None
        self.outcome = "invalid"  # Unless it is saved, or refused for another reason.

    def move_to(self, state: MatchState) -> None:
        """Use a newer state, since another phone may have saved while this waited for the lock."""
        self.state, self.seen = state, state.seen_with(sides_shown(state, self.action))
        self.number = place_of(state, self.action)

    @property
    def seat_names(self) -> list[str]:
        return seat_names(self.seen.scoresheet.sides)

    @property
    def side_names(self) -> list[str]:
        return side_names(self.seen.scoresheet.sides)

    @property
    def shows_extras(self) -> bool:
        asked = self.questionnaire
        extras = filter(asked.is_under_more, asked.questions(self.entry))
        typed = (self.inputs.text(each.box(side)) for each in extras for side in each.sides)
        return bool(self.note or self.inputs.text("dealer") or any(typed))

    @property
    def counts_for(self) -> str:
        """The "counts for" choice. It opens as `SOME` if the deal is already partly in."""
        is_begun = not self.inputs.values and self.state.number_of(self.action.deal_id)
        return SOME if is_begun else self.inputs.text(COUNTS_FOR)

    @property
    def tap_in_question(self) -> dict[str, str]:
        """The inputs of a one-tap step that met a conflict or a warning, or else nothing.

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
        """Read the inputs into `deal`, and return whether all of them could be read."""
        self.deal, errors = self._reading()
        if fault := words_fault(self.note, MAX_NOTE):
            errors["note"] = fault
        if self.note:
            self.deal["note"] = self.note
        if dealer := self.inputs.text("dealer"):
            try:
                self.deal["dealer"] = read_whole_number(dealer, self.inputs.decimal_mark, 0)
            except RefusedError as refusal:
                errors["dealer"] = refusal.problems[0].text
        sides = side_names(self.seen.scoresheet.sides) if errors else []
        self.question_errors = {name: [say(error, sides)] for name, error in errors.items()}
        self._keep_unasked()
        return not errors

    def _reading(self) -> Reading:
        if self._lost and may_wait(self._lost):  # Inputs can't hold every dispute.
            return Reading(dict(self._lost), {})
        if not self.seen.scoresheet.scoring.counts_apart:
            return read_deal(self.questionnaire, self.inputs)
        board, _ = self.seen.result.before(self.number)
        is_new = self.action.kind == "add"
        return read_parts(self.questionnaire, self.inputs, board.out, is_new=is_new)

    def _keep_unasked(self) -> None:
        """Keep the saved deal's fields that the form doesn't ask about, if the deal stays valid."""
        earlier = self.action.deal or (self.action.was if self.action.kind == "change" else None)
        if not earlier:
            return
        if self.action.deal and earlier.get(DISPUTED.key):  # A lost deal goes back as it was.
            self.deal[DISPUTED.key] = True
        tallies = filled(earlier)["tallies"]
        self.deal = with_counts_kept(self.deal, tallies, self.seen.scoresheet.scoring.fields)
        kept = unasked(self.questionnaire, self.entry, tallies)
        pairs = zip(kept, self.deal["tallies"], strict=True)
        whole = self.deal | {"tallies": [None if new is None else old | new for old, new in pairs]}
        if any(kept) and not deal_problems(whole, self.seen.scoresheet, 1):
            self.deal = whole

    def filled_in_action(self) -> Action:
        """Return the action with the form's deal in it. Call `read` first."""
        step = None
        if self.entry.is_step:
            own = self.questionnaire.answered(self.inputs)
            step = Step(self.entry, own, self.questionnaire.extras, own[0].turn(self.inputs))
        was = self.action.was if self.action.kind == "change" else None
        if was and may_wait(was):
            return replace(self.action, deal=only_what_changed(self.deal, was))
        return replace(self.action, deal=self.deal, step=step)

    def aim(self) -> Aim:
        return aim_of(self.state, self.filled_in_action())

    def written_action(self, **changes: object) -> str:
        """Return the JSON of the action to send next.

        After a refusal it gets a new id, and names the refused action as one that it replaces.
        """
        action = replace(self.action, sides=self.seen.side_ids)
        if not self.tap_in_question:  # A kept tap stays with the deal that it was made in.
            action = replace(action, number=self.number)
        if self.form_errors or self.question_errors or self.warnings or self.conflict:
            # If the id was saved with other entries, the player hasn't seen that deal, so it is not
            # replaced.
            is_reused = self.conflict and self.conflict.code == "token_reused"
            earlier = [*action.replaces, action.id] if action.id and not is_reused else []
            action = replace(action, id=new_id(), replaces=earlier)
        return write_action(replace(action, **changes))  # type: ignore[arg-type]

    def refuse(self, refusal: RefusedError) -> None:
        problems = refusal.problems
        if not self.state.scoresheet.scoring.has_dealer:
            problems = tuple(map(about_a_round, problems))
        if isinstance(refusal, QueriedError):
            self._query(refusal.problems)
        elif isinstance(refusal, ConflictError):
            self.outcome = "too_late" if isinstance(refusal, TooLateError) else "conflict"
            self.conflict = problems[0]
        else:
            self._show(problems)

    def ask_for_another_look(self, *, is_needless: bool) -> None:
        """Ask the player to look over a held deal that nothing is wrong with any more.

        `is_needless` means that saving it would change nothing.
        """
        text = Text("The match has changed. Look this deal over, and save it if it is right.")
        self.outcome = "needless" if is_needless else "queried"
        self.warnings = [Problem("look_again", text)]

    def _query(self, warnings: Sequence[Problem]) -> None:
        self.outcome, self.warnings = "queried", warnings
        if warnings[0].code != "seats_changed":
            sure_of = fingerprint(self.filled_in_action().deal or {}, self.state.scoresheet.scoring)
            self.action = replace(self.action, confirmed=sure_of)

    def _show(self, problems: Sequence[Problem]) -> None:
        questions = self.questionnaire.questions(self.entry)
        names = {key: each.name for each in questions for key in each.keys}
        sides = side_names(self.state.scoresheet.sides)
        for problem in problems:
            text = problem.text
            if problem.side is not None:
                text = Text("%(who)s: %(what)s", who=sides[problem.side], what=text)
            if name := names.get(problem.field or ""):
                self.question_errors.setdefault(name, []).append(text)
            else:
                self.form_errors.append(text)


def filled_in_form(state: MatchState, action: Action, deal: Deal) -> DealForm:
    form = DealForm(state, action, _inputs_for(state, action.number, deal))
    tallies = filled(deal)["tallies"]
    if action.kind != "change" and any(unasked(form.questionnaire, form.entry, tallies)):
        form.action = replace(action, deal=deal)
    return form


def form_after_undoing(state: MatchState, action: Action, step: Deal) -> DealForm | None:
    """Return the next step's form, filled in with the undone step, or None if that doesn't fit."""
    asked = _questionnaire(state, action.number, action, None)
    entered = {key for tally in step["tallies"] for key in tally}

    def overlap(entry: Entry) -> int:
        keys = (key for each in asked.questions(entry) if not each.adds for key in each.keys)
        return len(entered.intersection(keys)) if entry.is_step else 0

    entry = max(asked.entries, key=overlap)
    written = [pair for each in asked.questions(entry) for pair in each.write(step["tallies"])]
    if not (overlap(entry) and written):
        return None
    typed = {"entry": entry.key} | {name: say(value) for name, value in written}
    return DealForm(state, action, typed | _note_and_dealer(step))


def _inputs_for(state: MatchState, number: int, deal: Deal) -> dict[str, str]:
    scoring = state.scoresheet.scoring
    entry = fitting_entry(scoring.entries, filled(deal))
    asked = questionnaire_for(scoring, *state.result.before(number), entry.key, whole=True)
    typed = {name: say(value) for name, value in write_deal(asked, filled(deal)).items()}
    left_out = missing_in(deal)
    if deal.get(DISPUTED.key) and is_points_only(deal):  # The form can't show items beside points.
        left_out = [
            n for n, tally in enumerate(deal["tallies"]) if tally and POINTS.key not in tally
        ]
    if left_out:
        typed = inputs_without(asked, typed, left_out)
    return typed | _note_and_dealer(deal)


def _note_and_dealer(deal: Deal) -> dict[str, str]:
    return {key: str(deal[key]) for key in NOTE_AND_DEALER if deal.get(key) is not None}


def _questionnaire(
    state: MatchState, number: int, action: Action, key: str | None
) -> Questionnaire:
    """Return what the form asks. The entry `key` is always offered, since it was filled in."""
    scoring, result = state.scoresheet.scoring, state.result
    saves = next((entry.saves for entry in scoring.entries if entry.key == key), None)
    board, begun = result.before(result.next_to_finish if saves is Saves.TURN else number)
    if saves is Saves.STEP and (saved := state.deal_at(number)):
        # Another phone may have finished the deal. This step is still read as it was asked.
        begun = None if is_points_only(saved) else saved
    elif action.kind == "insert":  # An open deal at this number is not the inserted one.
        begun = None
    whole = saves is Saves.CORRECTION or action.kind != "add"
    return questionnaire_for(scoring, board, begun, key, whole=whole)


def about_a_round(problem: Problem) -> Problem:
    """Say "round" for "deal" in a problem, for games where nobody deals."""
    if words := _SAID_OF_A_ROUND.get(problem.code):
        return replace(problem, text=Text(words.message, **problem.text.params))
    return problem
