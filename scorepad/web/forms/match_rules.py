"""The form for the rules of one match."""

from functools import cache
from typing import Any, ClassVar

from wtforms import StringField

from scorepad.core.problems import RefusedError, refuse_any
from scorepad.engine.game import Preset
from scorepad.matches.operations.terms import UnfitDealsError
from scorepad.web.forms.revising import RevisingForm
from scorepad.web.forms.rule_inputs import rule_field


class MatchRulesForm(RevisingForm):
    preset: ClassVar[Preset]
    unfit: UnfitDealsError | None = None

    keep_points = StringField()  # The offer that was ticked.

    def changed_rules(self, sides: int) -> dict[str, Any]:
        changes = self.changes()
        refuse_any(self.preset.scoring({**self.current, **changes}, sides).rule_conflicts())
        return changes

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, UnfitDealsError):
            self.unfit = refusal
        else:
            super().refuse(refusal)


@cache
def match_rules_form_class(preset: Preset) -> type[MatchRulesForm]:
    fields = {rule.key: rule_field(rule) for rule in preset.scoring_class.RULES}
    return type("MatchRulesForm", (MatchRulesForm,), {"preset": preset, **fields})
