"""The form field for each kind of rule."""

from collections.abc import Sequence
from typing import Any

from wtforms import BooleanField, Field, RadioField
from wtforms.validators import Optional

from scorepad.engine.rules import Choice, Names, Number, Rule, Switch
from scorepad.web.forms.inputs import (
    LineField,
    NamesField,
    SkippableNumberField,
    WholeNumberField,
    choices,
    invalid,
)


def rule_field(rule: Rule, offered: Sequence[int] = (), *, may_skip: bool = False) -> Any:
    """With `may_skip`, a blank leaves the rule as it is."""

    def obeys_rule(_form: object, field: Field) -> None:
        if field.data is not None and (fault := rule.fault(field.data)):
            raise invalid(fault)

    match rule:
        case Number():
            options: dict[str, Any] = {
                "required": not (may_skip or rule.optional),
                "validators": [obeys_rule],
            }
            if offered:
                return SkippableNumberField(offered=offered, offers_none=rule.optional, **options)
            return WholeNumberField(**options)
        case Choice():
            skipping = [Optional()] if may_skip else []
            return RadioField(choices=lambda: choices(rule.options), validators=skipping)
        case Switch() if may_skip:  # An unticked box couldn't tell "no" from "as it is".
            return RadioField(
                choices=lambda: choices({"true": rule.shown(True), "false": rule.shown(False)}),
                coerce=lambda value: value == "true",
                validators=[Optional()],
            )
        case Switch():
            return BooleanField()
        case Names():
            return NamesField(validators=[obeys_rule])
        case _:
            return LineField()
