"""The deal form's questions as HTML. Blank ones are cached, since most deals ask the same."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.actions.state import MatchState
from scorepad.engine.form.questionnaire import Questionnaire
from scorepad.engine.form.questions import Inputs
from scorepad.engine.game import Game
from scorepad.engine.replay import seat_after
from scorepad.engine.scoring import Scoring
from scorepad.engine.steps import has_steps
from scorepad.i18n.languages import Language, current_language
from scorepad.i18n.words import say
from scorepad.screen.deal_form import DealForm
from scorepad.screen.view import View

Macro = Callable[..., str]  # `question` in templates/matches/deal/questions.html.


class Side(NamedTuple):
    number: int
    name: str
    label: str  # Short enough for a button.
    brief: str  # Short enough for the narrowest button.
    colour: int


class Sitting(NamedTuple):
    """Everything about a match that the questions' templates may use.

    It is also the key of the cache, so cached HTML can't go stale.
    """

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


def questions_for(macro: Macro, form: DealForm, view: View) -> Questions:
    seen, scoring = form.seen, form.seen.scoresheet.scoring
    board, _ = seen.result.before(form.number)
    sitting = Sitting(
        game=view.scoresheet.game,
        scoring=scoring,
        questionnaire=form.questionnaire,
        sides=tuple(_side(view, column, side) for column, side in enumerate(seen.side_ids)),
        absent=tuple(board.out),
        after_dealer=_after_dealer(seen, form.number) if has_steps(scoring) else None,
        used_up=scoring.display.used_up(seen.result.board),
    )
    if form.inputs.values or form.question_errors:
        return _render(macro, sitting, form.inputs, form.question_errors)
    return _blank(macro, sitting, current_language())


def _side(view: View, column: int, side_id: str) -> Side:
    """Describe a column's side by its id, since a form keeps its columns when seats change."""
    if (side := view.state.side_index(side_id)) is None:
        gone = say(Text("Has left"))
        return Side(column, gone, gone, "", 0)
    return Side(
        column, view.names[side], view.labels[side], view.brief_labels[side], view.colours[side]
    )


def _after_dealer(state: MatchState, number: int) -> int:
    saved = state.result.deals[number - 1 : number]
    dealer = saved[0].dealer if saved else None
    seat = seat_after(state.result.next_dealer if dealer is None else dealer, state.scoresheet)
    return state.scoresheet.chairs[seat].side


@lru_cache(maxsize=512)
def _blank(macro: Macro, sitting: Sitting, _language: Language) -> Questions:
    return _render(macro, sitting, Inputs({}), {})


def _render(
    macro: Macro, sitting: Sitting, inputs: Inputs, errors: Mapping[str, Sequence[Text | str]]
) -> Questions:
    questions = Questions([], [])
    for question, entries in sitting.questionnaire.asked:
        markup = macro(question, entries, inputs, errors.get(question.name), sitting)
        is_under_more = sitting.questionnaire.is_under_more(question)
        (questions.extras if is_under_more else questions.usual).append(markup)
    return questions
