"""What the API answers. A key that isn't declared here can't be sent."""

from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from scorepad.api.bodies import Document, RuleValues


def _open_to_new_keys(schema: dict[str, Any]) -> None:
    """Let the published schema allow unknown keys, since a later release may send more."""
    schema.pop("additionalProperties", None)


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra=_open_to_new_keys, defer_build=True)


class Problem(Answer):
    code: str
    message: str
    deal: int | None = None
    side: int | None = None
    field: str | None = None


class Line(Answer):
    item: str
    points: int


class ScoredDeal(Answer):
    counted: bool
    missing: list[int] = Field([], description="Of a deal that waits: the sides that aren't in.")
    dispute: list[Problem] = Field([], description="Of a deal that waits: what disagrees.")
    points: list[int]
    totals: list[int]
    warnings: list[Problem]
    lines: list[list[Line]]


class Next(Answer):
    """A game may add keys of its own."""

    model_config = ConfigDict(extra="allow")

    dealer: str | None
    dealer_seat: int


class Result(Answer):
    totals: list[int]
    scored: bool = Field(
        description="False with no deals, or only such as wait, and no `final_totals`."
    )
    finished: bool
    winners: list[int]
    places: list[int]
    reason: str | None
    warnings: list[Problem] = Field(description="About the match as a whole.")
    deals: list[ScoredDeal]
    next: Next | None


class Match(Document, Answer):
    id: str
    url: str
    version: int
    played_on: date
    side_ids: list[str] = Field(description="They follow the sides through a change of seats.")
    deal_ids: list[str] = Field(description="They follow the deals when others come and go.")
    player_ids: list[list[int | None]]
    table: int | None = Field(None, description="Of a match that was drawn.")
    score_url: str | None = Field(None, description="Opens this match alone.")
    result: Result


class Matches(Answer):
    matches: list[Match]
    next: str | None


class Failure(Answer):
    errors: list[Problem]
    match: Match | None = Field(None, description="As it now stands, with a 409 or 412.")


class Group(Answer):
    name: str | None
    key: str
    view_key: str
    url: str
    view_url: str


class Standing(Answer):
    id: int
    name: str
    place: int | None = Field(description="null with fewer matches than `min_played`.")
    value: int | float
    played: int
    won: int
    share: float
    went_home: int = Field(0, description="How many ranked totals are of matches they left early.")
    retired: bool = False


class Standings(Answer):
    players: list[Standing]


class Placed(Answer):
    name: str
    place: int | None
    value: int | float


class StandingsOnADay(Answer):
    day: date
    players: list[Placed]


class Reign(Answer):
    names: list[str]
    since: date = Field(alias="from")
    until: date | None = Field(alias="to", description="The day on which the next reign begins.")

    model_config = ConfigDict(serialize_by_alias=True)


class History(Answer):
    days: list[StandingsOnADay]
    reigns: list[Reign]
    next: str | None


class Declared(Answer):
    """A rule or a tally field, with the limits or options of its kind."""

    key: str
    kind: str
    label: str
    explanation: str | None = Field(None, description="Of a rule.")
    least: int | None = Field(None, description="Of a number.")
    most: int | None = Field(None, description="Of a number.")
    nullable: bool | None = Field(None, description="Of a number.")
    options: dict[str, str] | None = Field(None, description="Of a choice: each value's label.")
    classes: dict[str, str] | None = Field(None, description="Of a pile: each class's label.")
    json_schema: dict[str, Any] | None = Field(None, description="Of a structure: its JSON Schema.")


class Preset(Answer):
    key: str
    label: str
    is_a_game: bool = Field(description="A ready-made game on the pad, and not a variant.")
    sides: list[int]
    rules: RuleValues
    fields: list[str]
    counts_apart: bool = Field(description="Whether a tally can be saved before the others.")


class Game(Answer):
    key: str
    label: str
    presets: list[Preset]
    rules: list[Declared]
    fields: list[Declared]


class Games(Answer):
    games: list[Game]
