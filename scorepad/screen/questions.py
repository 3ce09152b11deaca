"""The deal form's questions as HTML. Blank, they are the same after every deal of a match."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.game import Game
from scorepad.engine.questionnaire import Questionnaire
from scorepad.engine.questions.question import Inputs
from scorepad.engine.replay import seat_after
from scorepad.engine.scoring import Scoring
from scorepad.engine.steps.undoing import has_steps
from scorepad.i18n.languages import Language, current_language
from scorepad.screen.deal_form import DealForm
from scorepad.screen.view import View

Macro = Callable[..., str]  # `question` in templates/deal/questions.html.


class Side(NamedTuple):
    number: int
    name: str
    label: str  # Short enough for a button.
    colour: int


class Sitting(NamedTuple):
    """All that the questions' templates know of a match, so what is kept of them can't go stale."""

    game: Game
    scoring: Scoring[Any]
    questionnaire: Questionnaire
    sides: tuple[Side, ...]
    absent: tuple[int, ...]
    after_dealer: int | None  # The side that is asked first, if any question goes in turn.
    used_up: tuple[frozenset[str], ...]  # By side, in the whole match so far.

    def agreements_beside(self, field: str) -> list[Text]:
        agreements = self.scoring.agreements
        return [rule.wording(self.scoring.rules) for rule in agreements if rule.beside == field]


class Questions(NamedTuple):
    usual: list[str]
    extras: list[str]


def questions_for(macro: Macro, form: DealForm, view: View, number: int) -> Questions:
    board, _ = view.result.before(number)
    sitting = Sitting(
        game=view.scoresheet.game,
        scoring=view.scoring,
        questionnaire=form.questionnaire,
        sides=tuple(map(Side, view.scoring.sides, view.names, view.labels, view.colours)),
        absent=tuple(board.out),
        after_dealer=_after_dealer(view, number) if has_steps(view.scoring) else None,
        used_up=view.scoring.used_up(view.result.board),
    )
    if form.inputs.values or form.question_errors:
        return _render(macro, sitting, form.inputs, form.question_errors)
    return _blank(macro, sitting, current_language())


def _after_dealer(view: View, number: int) -> int:
    saved = view.result.deals[number - 1 : number]
    dealer = saved[0].dealer if saved else None
    seat = seat_after(view.result.next_dealer if dealer is None else dealer, view.scoresheet)
    return view.scoresheet.chairs[seat].side


@lru_cache(maxsize=512)
def _blank(macro: Macro, sitting: Sitting, _language: Language) -> Questions:
    return _render(macro, sitting, Inputs({}), {})


def _render(
    macro: Macro, sitting: Sitting, inputs: Inputs, errors: Mapping[str, Sequence[Text | str]]
) -> Questions:
    questions = Questions([], [])
    for question, entries in sitting.questionnaire.asked:
        markup = macro(question, entries, inputs, errors.get(question.name), sitting)
        (questions.usual if entries else questions.extras).append(markup)
    return questions
