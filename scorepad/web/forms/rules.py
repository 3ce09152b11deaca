"""The form for a set of rules, built from what the game declares."""

from functools import cache
from typing import Any, ClassVar

from wtforms import BooleanField

from scorepad.core.problems import Problem, refuse_any
from scorepad.engine.game import Preset
from scorepad.web.forms.inputs import LineField
from scorepad.web.forms.revising import RevisingForm
from scorepad.web.forms.rule_inputs import rule_field


class RulesForm(RevisingForm):
    preset: ClassVar[Preset]

    name = LineField()
    is_default = BooleanField()

    def rules(self) -> dict[str, Any]:
        revised = {**self.current, **self.changes()}
        rules = {key: revised[key] for key in self.preset.rules}
        refuse_any(self.preset.scoring(rules, self.preset.sides[0]).rule_conflicts())
        return rules


class OwnGameForm(RulesForm):
    """The game's title is also the name of its rules."""

    def field_for(self, problem: Problem) -> Any:
        return self.title if problem.field == "name" else super().field_for(problem)


@cache
def rules_form_class(preset: Preset, base: type[RulesForm] = RulesForm) -> type[RulesForm]:
    fields = {rule.key: rule_field(rule) for rule in preset.scoring_class.RULES}
    return type(base.__name__, (base,), {"preset": preset, **fields})
