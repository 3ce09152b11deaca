"""A match as it was entered. Everything else about it comes from replaying this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

from scorepad.core.limits import MAX_NOTE
from scorepad.core.values import tidy_name
from scorepad.engine.checks import dispute_in
from scorepad.engine.deal import Deal, may_wait, missing_in
from scorepad.engine.fields import Field
from scorepad.engine.game import Game, Preset
from scorepad.engine.rules import Rules
from scorepad.engine.scoring import Scoring

ENDINGS = ("counted", "abandoned")
# The fields of free text that players can change at any time, with the greatest length of each.
DETAILS = {"note": MAX_NOTE}

Sides = Sequence[Sequence[str | None]]


class Chair(NamedTuple):
    side: int
    position: int
    name: str | None


def round_the_table(sides: Sides) -> list[Chair]:
    """The seats in playing order: every side's first player, then every side's second."""
    return [
        Chair(side, position, names[position])
        for position in range(max(map(len, sides)))
        for side, names in enumerate(sides)
        if position < len(names)
    ]


def title_in(rules: Rules) -> str:
    """The players' own name for the game, if any. Each name has its own standings."""
    return tidy_name(rules.get("title", ""))


@dataclass(frozen=True)
class Scoresheet:
    """The fields here are also the keys of a match document, and so of exports and snapshots.

    A new field needs a column of the same name in `Match`, and a line in the API's `Document`.
    One of the `DETAILS` also needs a line in `Amendment`, and in templates/matches/details.html.
    """

    game: Game
    preset: Preset
    rules: Rules
    sides: Sides
    first_dealer: int = 0
    deals: Sequence[Deal] = ()
    ended: str | None = None
    final_totals: Sequence[int] | None = None
    starting_totals: Sequence[int] | None = None  # What each side had before its first deal.
    named_winners: Sequence[int] | None = None  # Sides named as winners, whatever the totals.
    totals_when_named: Sequence[int] | None = None  # For noticing later changes to the totals.
    house_rules: str | None = None  # The name of the group's rule set that it began with.
    note: str | None = None

    @cached_property
    def scoring(self) -> Scoring[Any]:
        return self.preset.scoring(self.rules, len(self.sides))

    @cached_property
    def field_by_key(self) -> Mapping[str, Field]:
        """The tally fields that its deals may hold: the game's, and any that its rules add."""
        return {field.key: field for field in self.scoring.fields} | dict(self.game.field_by_key)

    @cached_property
    def chairs(self) -> list[Chair]:
        return round_the_table(self.sides)

    @property
    def title(self) -> str:
        return title_in(self.rules)

    @property
    def is_scored(self) -> bool:
        """Whether it has totals. A deal that is partly in or disputed gives it none."""
        return self.final_totals is not None or any(
            not (may_wait(deal) and (missing_in(deal) or dispute_in(deal, self.scoring)))
            for deal in self.deals
        )

    def deal_at(self, number: int) -> Deal | None:
        """Deal `number`, counting from 1, or None if there is no such deal."""
        return self.deals[number - 1] if 1 <= number <= len(self.deals) else None

    def as_document(self) -> dict[str, Any]:
        return {
            "game": self.game.key,
            "preset": self.preset.key,
            "rules": dict(self.rules),
            "sides": [list(side) for side in self.sides],
            **plain_values(self),
            "deals": list(self.deals),
        }


# The fields that a match document and a stored match hold unchanged, under the same names.
PLAIN_FIELDS = tuple(
    each.name
    for each in fields(Scoresheet)
    if each.name not in ("game", "preset", "rules", "sides")
)


def plain_values(match: object) -> dict[str, Any]:
    """The plain fields of a `Scoresheet` or a stored `Match`, for copying from one to the other."""
    return {name: getattr(match, name) for name in PLAIN_FIELDS}
