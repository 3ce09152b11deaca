"""The editor's form. The whole draft travels in it, and only Save stores anything."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, ClassVar

from wtforms import BooleanField, StringField

from scorepad.core.problems import InvalidValue, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.document import read_rules
from scorepad.engine.game import Preset
from scorepad.engine.rules import Rules, Structure
from scorepad.games.registry import ANY_GAME
from scorepad.house_rules.editor.draft import Draft
from scorepad.house_rules.editor.fields import StructureField
from scorepad.house_rules.forms import rule_field
from scorepad.web.fields import LineField
from scorepad.web.forms import RevisingForm

PLAIN = ANY_GAME.presets[0]
_STRUCTURES = {key: rule for key, rule in PLAIN.rule_by_key.items() if isinstance(rule, Structure)}
_OF_A_DEAL = ("rows", "twists", "collecting", "deal_sum")


class EditorForm(RevisingForm):
    """A field for each rule of the pad. `editor_form` adds them."""

    preset: ClassVar[Preset]

    name = LineField()
    is_default = BooleanField()
    edit = StringField()  # What a button other than Save asks for, such as `remove:rows.2`.

    def __init__(self, rules: Rules, about: Mapping[str, Any]) -> None:
        """`about` has the rule set's `name` and `is_default`, if the page asks for them."""
        super().__init__({**_in_full(rules), **about})
        self.refusals: list[tuple[str, Text]] = []  # Each with the path of its blank or block.
        self.focus = ""  # The blank, fold or heading that the page opens at.
        self._draft().keep_our_names()

    def _draft(self) -> Draft:
        return Draft({key: self[key].data for key in _STRUCTURES})

    def change_draft(self, starts: Mapping[str, Rules]) -> None:
        """Do what the pressed button asks. `starts` has the games that one may start from."""
        action, _, what = (self.edit.data or "").partition(":")
        draft = self._draft()
        if action == "add":
            self.focus = draft.add(what)
        elif action == "option":
            self.focus = draft.add_option(what)
        elif action == "remove":
            draft.remove(what)
            self.focus = "add-to-deal" if what.startswith(_OF_A_DEAL) else "add-to-match"
        elif action == "try":
            self.focus = what
        self._fill_in(draft.blocks)
        if action == "remove" and what in PLAIN.rules:
            self._fill_in({what: PLAIN.rules[what]})
        elif action == "start" and what in starts:
            self._fill_in(_in_full(starts[what]) | {"title": self.title.data})

    def _fill_in(self, rules: Rules) -> None:
        for key, value in rules.items():
            self[key].data, self[key].raw_data, self[key].errors = value, None, []

    def in_use(self, keys: Iterable[str]) -> list[str]:
        """Return those of these rules to show. A game with no other ending is offered a target."""
        used = [
            key for key in PLAIN.rules if self[key].errors or self[key].data != PLAIN.rules[key]
        ]
        if not {"deal_limit", "out_from", "mark_count"}.intersection(used):
            used.append("target")
        return [key for key in keys if key in used]

    def checked_rules(self) -> dict[str, Any]:
        """Return the rules as they stand in the form. Raises `RefusedError` if they don't work."""
        rules = read_rules(ANY_GAME, self.preset, {key: self[key].data for key in PLAIN.rules})
        return rules | {key: rule.shortest(rules[key]) for key, rule in _STRUCTURES.items()}

    def refuse(self, refusal: RefusedError) -> None:
        for problem in refusal.problems:
            if "." in (problem.field or ""):
                self.refusals.append((problem.field or "", without_its_path(problem)))
            else:
                super().refuse(RefusedError(problem))

    def field_for(self, problem: Problem) -> Any:
        is_named_by_title = problem.field == "name" and "name" not in self.current
        return self.title if is_named_by_title else super().field_for(problem)

    def refused_at(self, path: str) -> list[Any]:
        """Return the messages about this block or blank, and about its parts."""
        own = self[path].errors if path in self else ()
        return [*own, *(text for at, text in self.refusals if f"{at}.".startswith(f"{path}."))]


def without_its_path(problem: Problem) -> Text:
    return problem.fault if isinstance(problem, InvalidValue) else problem.text


def _in_full(rules: Rules) -> dict[str, Any]:
    return {**rules, **{key: rule.read(rules) for key, rule in _STRUCTURES.items()}}


@cache
def editor_form(preset: Preset) -> type[EditorForm]:
    fields = {
        key: StructureField(schema=rule.schema) if isinstance(rule, Structure) else rule_field(rule)
        for key, rule in preset.rule_by_key.items()
    }
    return type(EditorForm.__name__, (EditorForm,), {"preset": preset, **fields})
