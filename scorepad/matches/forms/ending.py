"""Forms about the end of a match."""

from typing import Any

from wtforms import HiddenField, SelectChoice, SelectField

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.replay import Result
from scorepad.engine.rules import DEAL_LIMIT, TARGET, Number
from scorepad.engine.scoresheet import ENDINGS, Scoresheet
from scorepad.web.fields import OfferedNumberField, WholeNumberField, invalid
from scorepad.web.forms import ButtonForm, MatchForm, SeenForm


class EndingForm(SeenForm):
    ended = SelectField(choices=[SelectChoice(key) for key in (*ENDINGS, "reopen", "keep_winners")])


class RematchForm(ButtonForm):
    rule_set = WholeNumberField(required=False)


class PlayOnForm(MatchForm):
    """Raises whichever of the target and the number of deals ended the match."""

    to = OfferedNumberField(offered=(), required=False)
    seen = HiddenField()

    def __init__(self, scoresheet: Scoresheet, rule: Number, reached: int) -> None:
        super().__init__()
        self.rule, self.reached = rule, reached
        usual = scoresheet.game.asked_at_start.get(rule.key, ())
        now = scoresheet.scoring.rules[rule.key]
        further = [n for n in usual if n > reached] or [(reached // now + 1) * now]
        self.to.offered = tuple(min(number, rule.most) for number in further[:3])

    def validate_to(self, field: Any) -> None:
        if not field.process_errors and (field.data is None or field.data <= self.reached):
            raise invalid(Text("Choose a number above %(reached)s.", reached=self.reached))

    def field_for(self, problem: Problem) -> Any:
        return self.to if problem.field == self.rule.key else super().field_for(problem)


def play_on_form(scoresheet: Scoresheet, result: Result) -> PlayOnForm | None:
    """The Play on form, or None if raising a limit would not let the match go on."""
    by_hand = scoresheet.ended or scoresheet.named_winners is not None
    if by_hand or scoresheet.final_totals is not None or not result.finished:
        return None
    rules = scoresheet.scoring.rules
    reached = [
        (rule, figure)
        for rule, figure in ((TARGET, max(result.totals)), (DEAL_LIMIT, result.board.played))
        if rules.get(rule.key) is not None and figure >= rules[rule.key]
    ]
    for lifted in (*([each] for each in reached), reached):  # It may take both, in turn.
        if lifted and _goes_on_without([rule for rule, _ in lifted], scoresheet, result):
            rule, figure = lifted[0]
            return PlayOnForm(scoresheet, rule, figure) if figure < rule.most else None
    return None


def _goes_on_without(limits: list[Number], scoresheet: Scoresheet, result: Result) -> bool:
    rules = {**scoresheet.rules, **{rule.key: None for rule in limits}}
    last = next(deal for deal in reversed(result.deals) if deal.counted)
    return not scoresheet.preset.scoring(rules, len(scoresheet.sides)).verdict(
        last.entered, result.board
    )
