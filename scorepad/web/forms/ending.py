"""Forms about the end of a match."""

from typing import Any

from wtforms import SelectChoice, SelectField

from scorepad.core.text import Text
from scorepad.engine.replay import Result
from scorepad.engine.rules import DEAL_LIMIT, TARGET, Number
from scorepad.engine.scoresheet import ENDINGS, Scoresheet
from scorepad.web.forms.base import ButtonForm, Form
from scorepad.web.forms.inputs import OfferedNumberField, invalid


class EndingForm(ButtonForm):
    ended = SelectField(choices=[SelectChoice(key) for key in (*ENDINGS, "reopen")])


class PlayOnForm(Form):
    """Raises whichever of the target and the number of deals ended the match."""

    to = OfferedNumberField(offered=())

    def __init__(self, scoresheet: Scoresheet, rule: Number, reached: int) -> None:
        super().__init__()
        self.rule, self.reached = rule, reached
        usual = scoresheet.game.asked_at_start.get(rule.key, ())
        now = scoresheet.rules[rule.key]
        further = [n for n in usual if n > reached] or [(reached // now + 1) * now]
        self.to.offered = tuple(further[:3])

    def validate_to(self, field: Any) -> None:
        if field.data is not None and field.data <= self.reached:
            raise invalid(Text("Choose a number above %(reached)s.", reached=self.reached))


def play_on_form(scoresheet: Scoresheet, result: Result) -> PlayOnForm | None:
    if scoresheet.ended or scoresheet.final_totals is not None or not result.finished:
        return None
    for rule, reached in ((TARGET, max(result.totals)), (DEAL_LIMIT, result.board.played)):
        if (limit := scoresheet.scoring.rules.get(rule.key)) is not None and reached >= limit:
            return PlayOnForm(scoresheet, rule, reached)
    return None
