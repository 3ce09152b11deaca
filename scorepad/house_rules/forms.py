"""The forms for house rules, built from what a game declares, and the variants on offer."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from wtforms import BooleanField, Field, RadioField, StringField
from wtforms.validators import Optional

from scorepad.core.problems import refuse_any
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game, Preset
from scorepad.engine.rules import Choice, Names, Number, Paragraphs, Rule, Rules, Switch
from scorepad.engine.scoresheet import Scoresheet, title_in
from scorepad.i18n.languages import current_language
from scorepad.storage.models import RuleSet
from scorepad.web.fields import (
    LineField,
    NamesField,
    ParagraphsField,
    SkippableNumberField,
    WholeNumberField,
    choices,
    invalid,
)
from scorepad.web.forms import RevisingForm

_MOST_IN_VIEW = 5


class RulesForm(RevisingForm):
    """A field for each of a preset's rules. `rules_form` adds them."""

    preset: ClassVar[Preset]

    def __init__(self, current: Rules, **options: Any) -> None:
        """A game's blocks have no fields here, and stay as they are."""
        self.blocks = {rule.key: current[rule.key] for rule in self.preset.scoring_class.BLOCKS}
        super().__init__(
            {key: current[key] for key in current if key not in self.blocks}, **options
        )

    def arranged(self) -> tuple[list[Rule], list[Rule]]:
        """Return the game's rules in two lists: those to show, and those to fold away.

        The rules that tables often differ on are shown, and so is any that is changed or refused.
        """
        declared = self.preset.scoring_class.RULES
        by_key = {rule.key: rule for rule in declared}
        often = self.preset.scoring_class.OFTEN_CHANGED or list(by_key)[:_MOST_IN_VIEW]
        keys = [self._decisive(by_key[key], by_key).key for key in often]
        keys += [key for key in by_key if self[key].errors or self._is_changed(key)]
        in_view = [by_key[key] for key in dict.fromkeys(keys)]
        return in_view, [rule for rule in declared if rule.key not in keys]

    def _decisive(self, rule: Rule, by_key: Mapping[str, Rule]) -> Rule:
        """Return the rule, or the one that it needs if that is off and so leaves it no effect."""
        if not rule.needs:
            return rule
        needed = self._decisive(by_key[rule.needs], by_key)
        return rule if needed.key == rule.needs and self[needed.key].data else needed

    def _is_changed(self, key: str) -> bool:
        return not self[key].data == self.current[key] == self.preset.rules[key]

    def revised_rules(self) -> dict[str, Any]:
        """Return the stored rules with this form's changes."""
        revised = {**self.blocks, **self.current, **self.changes()}
        return {key: revised[key] for key in self.preset.rules}

    def refuse_conflicts(self, rules: Rules, sides: int | None = None) -> None:
        scoring = self.preset.scoring({**self.blocks, **rules}, sides or self.preset.sides[0])
        refuse_any(scoring.rule_conflicts())


class RuleSetForm(RulesForm):
    name = LineField()
    is_default = BooleanField()
    based_on = StringField()  # The preset whose button was pressed, in place of Save.

    def carried_to(self, other: "RuleSetForm") -> "RuleSetForm":
        """Fill another preset's form in with this one's name, and the rules that it changes."""
        changed = self.preset.differences(self.revised_rules())
        for key, usual in other.preset.rules.items():
            other[key].data = changed.get(key, usual)
        other.name.data, other.is_default.data = self.name.data, self.is_default.data
        return other


_Form = TypeVar("_Form", bound=RulesForm)


def rules_form(base: type[_Form], preset: Preset, current: Rules, **options: Any) -> _Form:
    """Return a `base` with a field for each of the preset's rules, which edits `current`."""
    form: _Form = _form_class(cast(type, base), preset)(current, **options)
    return form


@cache
def _form_class(base: type, preset: Preset) -> type:
    fields = {rule.key: rule_field(rule) for rule in preset.declared}
    return type(base.__name__, (base,), {"preset": preset, **fields})


def rule_field(rule: Rule, offered: Sequence[int] = (), *, may_skip: bool = False) -> Any:
    """Return the WTForms field for a rule. With `may_skip`, a blank leaves the rule as it is."""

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
        case Paragraphs():
            return ParagraphsField(validators=[obeys_rule])
        case _:
            return LineField()


class Variant(NamedTuple):
    """One choice of rules for a new match: a preset, or one of the group's rule sets.

    A rule set's `saved` values apply whatever the number of players.
    """

    label: Text | str
    preset: Preset
    saved: Rules
    house_rules: str | None = None  # The rule set's name.

    def house_rules_for(self, title: str) -> str | None:
        """Return the house rules' name for a match with this title.

        Returns None if these rules were saved for a game with another title.
        """
        is_its_game = fold_name(title_in(self.saved)) in ("", fold_name(title))
        return self.house_rules if is_its_game else None

    def rules_for(self, title: str, by_title: Mapping[str, Rules]) -> Rules:
        """Return the rules for a match with this title.

        If the group has played that title, and it isn't this variant's own, last time's rules
        apply.
        """
        if fold_name(title) == fold_name(title_in(self.saved)):
            return self.saved
        return {**self.saved, **by_title.get(fold_name(title), {})}


def own_key(rule_set: RuleSet) -> str:
    return f"own-{rule_set.id}"


def own_variants(game: Game, rule_sets: Sequence[RuleSet]) -> dict[str, Variant]:
    return {
        own_key(each): Variant(each.name, game.preset_by_key[each.preset], each.rules, each.name)
        for each in rule_sets
    }


def usual_variants(game: Game) -> dict[str, Variant]:
    if any(lineup.preset for lineup in game.lineups):  # The line-up decides the preset.
        return {"standard": Variant(Text("Standard"), game.presets[0], {})}
    return preset_variants(game)


def preset_variants(game: Game) -> dict[str, Variant]:
    return {preset.key: Variant(preset.label, preset, {}) for preset in game.variants}


def likely_variants(game: Game, rule_sets: Sequence[RuleSet], last: Scoresheet | None) -> list[str]:
    """Return the keys of the variants that a group probably wants, the likeliest first."""
    return [
        *(own_key(each) for each in rule_sets if each.is_default),
        *([last.preset.key] if last and last.preset in game.variants else []),
        game.preset_by_language.get(current_language().code, game.presets[0].key),
    ]
