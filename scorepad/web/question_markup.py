"""The deal form's questions as HTML. Blank, they are the same after every deal of a match."""

from functools import lru_cache
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from scorepad.core.text import Text
from scorepad.engine.scoring import Scoring
from scorepad.i18n.languages import Language, current_language
from scorepad.web.forms.deal import DealForm, blank_deal_form
from scorepad.web.match_view import MatchView


class Sitting(NamedTuple):
    """All that the questions' templates know of a match, so what is kept of them can't go stale."""

    scoring: Scoring
    names: tuple[str, ...]
    colours: tuple[int, ...]
    absent: tuple[int, ...]

    def agreements_beside(self, field: str) -> list[Text]:
        agreements = self.scoring.agreements
        return [rule.wording(self.scoring.rules) for rule in agreements if rule.beside == field]


class Questions(NamedTuple):
    usual: Markup
    extras: Markup


def questions_for(form: DealForm, view: MatchView, number: int) -> Questions:
    absent = tuple(side for side, went_out in view.result.board.out.items() if went_out < number)
    seating = Sitting(view.scoring, tuple(view.names), tuple(view.colours), absent)
    if any(question.typed or question.errors for question in form.questions):
        return _render(form, seating)
    return _blank(seating, current_language())


@lru_cache(maxsize=512)
def _blank(seating: Sitting, _language: Language) -> Questions:
    return _render(blank_deal_form(seating.scoring), seating)


def _render(form: DealForm, seating: Sitting) -> Questions:
    macro = get_template_attribute("deal/questions.html", "question")
    return Questions(
        Markup().join(macro(each, seating) for each in form.questions if each.entries),
        Markup().join(macro(each, seating) for each in form.questions if not each.entries),
    )
