"""What a request may hold. The games check what is inside a tally, and the values of rules."""

import re
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictBool,
    StrictInt,
    create_model,
)

from scorepad.core import values
from scorepad.core.limits import MAX_DEALS, MAX_NAME, MAX_NOTE
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.engine.deal import DealSwitch
from scorepad.games.registry import GAMES
from scorepad.known_games import read_game_key
from scorepad.matches.operations.history import Selection
from scorepad.matches.operations.matches import day_fault

_FIRST_GAME = next(iter(GAMES))


def _iso_only(given: object) -> object:
    """Let only YYYY-MM-DD through. Pydantic would otherwise read a number as a timestamp."""
    is_iso = isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given)
    return given if is_iso else "not a date"


def _possible_day(day: date) -> date:
    if fault := day_fault(day):
        raise RefusedError(Problem("invalid_value", fault, "played_on"))
    return day


Day = Annotated[date, BeforeValidator(_iso_only), PlainSerializer(date.isoformat)]
PlayedOn = Annotated[
    Day, AfterValidator(_possible_day), Field(description="From 1900 up to today.")
]
Name = Annotated[str, Field(description=f"At most {MAX_NAME} characters, without extra spaces.")]
Ending = Literal["counted", "abandoned"]
RuleValues = Annotated[dict[str, Any], Field(description="See GET /games for each game's rules.")]
Winners = Annotated[
    list[StrictInt] | None,
    Field(fail_fast=True, description="The sides that won, whatever the totals. It may be empty."),
]
Ignored = Annotated[Any, Field(description="Ignored, so that a match can be posted back.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)  # For a quicker start.

    def as_given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class _AnyGamesDeal(Body):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"tallies": [{"points": 8}, {"points": 3}]}]}
    )

    tallies: list[dict[str, Any] | None] = Field(
        fail_fast=True,
        description="One for each side, in order or named by `side`. See GET /games. "
        "Where the sides count apart, null is a tally that hasn't come.",
    )
    note: str | None = Field(None, max_length=MAX_NOTE)
    dealer: StrictInt | None = Field(None, ge=0)
    disputed: StrictBool = Field(False, description="Its tallies came apart, and disagree.")


def _own_fields() -> dict[str, Any]:
    """The keys that any of the games allows on a deal itself, as pydantic fields."""
    presets = (preset for game in GAMES.values() for preset in game.presets)
    text = (str, Field(default_factory=str))  # It may be left out, and has no default to describe.
    return {
        field.key: (StrictBool, False) if isinstance(field, DealSwitch) else text
        for preset in presets
        for field in preset.scoring_class.DEAL_FIELDS
    }


if TYPE_CHECKING:
    Deal = _AnyGamesDeal
else:
    Deal = create_model("Deal", __base__=_AnyGamesDeal, **_own_fields())


class Document(BaseModel):
    """A match as it was entered."""

    game: str = Field(json_schema_extra={"enum": list(GAMES)})
    preset: str | None = None
    rules: RuleValues | None = None
    sides: list[Annotated[list[Name | None], Field(fail_fast=True)]] = Field(fail_fast=True)
    first_dealer: StrictInt | None = Field(0, ge=0)
    deals: list[Deal] | None = Field([], max_length=MAX_DEALS, fail_fast=True)
    ended: Ending | None = None
    final_totals: list[StrictInt] | None = Field(None, fail_fast=True)
    starting_totals: list[StrictInt] | None = Field(
        None, fail_fast=True, description="One for each side, in a game that takes latecomers."
    )
    named_winners: Winners = None
    totals_when_named: list[StrictInt] | None = Field(
        None, fail_fast=True, description="The totals when `named_winners` was last set."
    )
    house_rules: Name | None = Field(None, description="The name of those that it began with.")
    note: str | None = Field(None, max_length=MAX_NOTE)


class MatchDocument(Document, Body):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": _FIRST_GAME, "sides": [["Kari"], ["Ola"]]}]}
    )

    id: Ignored = None
    url: Ignored = None
    version: Ignored = None
    player_ids: Ignored = None
    side_ids: Ignored = None
    deal_ids: Ignored = None
    result: Ignored = None
    played_on: Ignored = None
    table: Ignored = None
    score_url: Ignored = None


class NewMatch(MatchDocument):
    played_on: PlayedOn | None = None


class Amendment(Body):
    rules: RuleValues = Field({}, description="Merged into the rules in force.")
    ended: Ending | None = Field(None, description="null reopens a match that was ended by hand.")
    named_winners: Winners = None
    played_on: PlayedOn = Field(default_factory=lambda: date.min)
    note: str | None = Field(None, max_length=MAX_NOTE)


class NewGroup(Body):
    name: str | None = None
    time_zone: str = "UTC"


class Period(BaseModel):
    game: str | None = None
    title: str | None = None
    since: Day | None = Field(None, alias="from")
    until: Day | None = Field(None, alias="to")

    def selection(self, group_id: int) -> Selection:
        game = None if self.game is None else read_game_key(self.game)
        refuse_any(values.invalid("title", values.words_fault(self.title or "", MAX_NAME)))
        return Selection(group_id, game, self.title, self.since, self.until)


class Page(Period):
    after: str | None = Field(None, description="A match's id. `next` fills it in.")
