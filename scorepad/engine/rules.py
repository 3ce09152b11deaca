"""The kinds of rule a game can declare, and the rules that end any match."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from scorepad.core import schemas, values
from scorepad.core.limits import MAX_DEALS, MAX_NAME, MAX_NUMBER, MAX_PARAGRAPHS
from scorepad.core.problems import Problem
from scorepad.core.text import Text

Rules = Mapping[str, Any]


@dataclass(frozen=True)
class Rule(ABC):
    """A house rule. Matches stored before the rule existed are replayed with its `default`."""

    kind: ClassVar[str]

    key: str
    default: Any
    label: Text
    explanation: Text
    # The rule that must be on, or above 0, for this one to have any effect.
    needs: str | None = field(default=None, kw_only=True)

    @abstractmethod
    def fault(self, value: object) -> Text | None: ...

    def problems(self, value: object) -> Iterator[Problem]:
        return values.invalid(self.key, self.fault(value))

    def shown(self, value: Any) -> Text:
        """A value of this rule in words."""
        return Text("None") if value in (None, "") else Text("%(value)s", value=value)

    def briefly(self, value: Any) -> Text:
        """The same, short enough for a list of several rules."""
        return self.shown(value)


@dataclass(frozen=True)
class Number(Rule):
    kind = "number"

    least: int = 0
    most: int = MAX_NUMBER
    optional: bool = False

    def fault(self, value: object) -> Text | None:
        if value is None and self.optional:
            return None
        return values.number_fault(value, self.least, self.most)


@dataclass(frozen=True)
class Switch(Rule):
    kind = "switch"

    def fault(self, value: object) -> Text | None:
        return values.switch_fault(value)

    def shown(self, value: Any) -> Text:
        return Text("Yes") if value else Text("No")


@dataclass(frozen=True)
class Agreement(Switch):
    """A rule of play that doesn't affect the score.

    The rules sheet shows `explanation` when it is on, and `otherwise` when it is off.
    """

    otherwise: Text
    beside: str | None = None  # The key of the tally field beside which the form shows it.

    def wording(self, rules: Rules) -> Text:
        return self.explanation if rules[self.key] else self.otherwise


@dataclass(frozen=True)
class Choice(Rule):
    kind = "choice"

    options: Mapping[str, Text] = field(default_factory=dict)

    def fault(self, value: object) -> Text | None:
        return values.choice_fault(value, self.options)

    def shown(self, value: Any) -> Text:
        return self.options[value]


@dataclass(frozen=True)
class Words(Rule):
    kind = "text"

    def fault(self, value: object) -> Text | None:
        return values.words_fault(value, MAX_NAME)


@dataclass(frozen=True)
class Names(Words):
    """Some names in order: a list, or one text with commas between them."""

    kind = "names"
    MOST: ClassVar[int] = 50

    @staticmethod
    def listed(value: str | Sequence[str]) -> list[str]:
        names = value.split(",") if isinstance(value, str) else value
        return [name.strip() for name in names if name.strip()]

    def fault(self, value: object) -> Text | None:
        names = value.split(",") if isinstance(value, str) else value
        if not isinstance(names, list | tuple) or len(names) > self.MOST:
            return Text("Give at most %(most)s names, with commas between them.", most=self.MOST)
        faults = (values.words_fault(name, MAX_NAME) for name in names)
        return next((fault for fault in faults if fault), None)

    def shown(self, value: Any) -> Text:
        return super().shown(", ".join(self.listed(value)))


@dataclass(frozen=True)
class Structure(Rule):
    """Lists and objects that follow a JSON Schema. A problem points at its place inside them."""

    kind = "structure"

    schema: schemas.Schema = field(default_factory=dict)

    def problems(self, value: object) -> Iterator[Problem]:
        return schemas.problems(value, self.schema, self.key)

    def fault(self, value: object) -> Text | None:
        return next((problem.text for problem in self.problems(value)), None)

    def read(self, rules: Rules) -> Any:
        """Its value in `rules`, with every default filled in."""
        return schemas.with_defaults(rules.get(self.key, self.default), self.schema)

    def shortest(self, value: Any) -> Any:
        """A valid value with no part that repeats a default, so that equal values compare equal."""
        return schemas.without_defaults(value, self.schema)

    def shown(self, value: Any) -> Text:
        if isinstance(value, dict):
            return Text("Yes")
        return super().shown(len(value) if value else None)


@dataclass(frozen=True)
class Paragraphs(Rule):
    """Free text, which may have line breaks."""

    kind = "paragraphs"

    def fault(self, value: object) -> Text | None:
        return values.words_fault(value, MAX_PARAGRAPHS)

    def briefly(self, value: Any) -> Text:
        line = " ".join(value.split())
        return self.shown(line if len(line) <= MAX_NAME else f"{line[:MAX_NAME].rstrip()}…")


# Every game has this rule. It is a rule so that it is copied, stored and exported with the others.
HOW_WE_PLAY = Paragraphs(
    "how_we_play",
    "",
    Text("How we play"),
    Text(
        "Anything else that you agree on, for the rules sheet. At most %(most)s characters.",
        most=MAX_PARAGRAPHS,
    ),
)
TARGET = Number(
    "target",
    None,
    Text("Target"),
    Text("The match ends when a total reaches this. Leave it empty for no target."),
    least=1,
    optional=True,
)
DEAL_LIMIT = Number(
    "deal_limit",
    None,
    Text("Number of deals"),
    Text("The match ends after this many deals. Leave it empty for no limit."),
    least=1,
    most=MAX_DEALS,
    optional=True,
)
MATCH_TIE = Choice(
    "match_tie",
    "another_deal",
    Text("A tie at the end"),
    Text("What happens when the best total is shared."),
    {"another_deal": Text("Everyone plays another deal"), "shared": Text("The win is shared")},
)
ENDING_RULES = (TARGET, DEAL_LIMIT, MATCH_TIE)
