"""The API's fixed shapes. Those of matches only describe: `games/` does their checking."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from scorepad.core.limits import MAX_DEALS, MAX_NAME, MAX_NOTE
from scorepad.games.registry import GAMES

_FIRST_GAME = next(iter(GAMES))


def _iso_only(given: object) -> object:
    """Left alone, pydantic takes a number for a timestamp."""
    is_iso = isinstance(given, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", given)
    return given if is_iso else "not a date"


Day = Annotated[date, BeforeValidator(_iso_only)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Ending = Literal["counted", "abandoned"]
Rules = Annotated[dict[str, Any], Field(description="See GET /games for each game's rules.")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Deal(BaseModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"tallies": [{"points": 8}, {"points": 3}]}]}
    )

    tallies: list[dict[str, Any]] = Field(description="One for each side. See GET /games.")
    note: str | None = Field(None, max_length=MAX_NOTE)
    dealer: int | None = Field(None, ge=0)


class MatchDocument(BaseModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": _FIRST_GAME, "sides": [["Kari"], ["Ola"]]}]}
    )

    game: str = Field(json_schema_extra={"enum": list(GAMES)})
    preset: str | None = None
    rules: Rules | None = None
    sides: list[list[Name | None]]
    first_dealer: int = Field(0, ge=0)
    deals: list[Deal] = Field([], max_length=MAX_DEALS)
    ended: Ending | None = None
    final_totals: list[int] | None = None


class Dated(BaseModel):
    played_on: Day | None = None


class NewMatch(MatchDocument, Dated):
    pass


class Amendment(Request):
    rules: Rules = Field({}, description="Merged into the rules in force.")
    ended: Ending | None = Field(None, description="null reopens a match that was ended by hand.")
    played_on: Day = Field(default_factory=lambda: date.min)


class NewGroup(Request):
    name: str | None = None
    time_zone: str = "UTC"


class Period(BaseModel):
    game: str | None = None
    title: str | None = None
    since: Day | None = Field(None, alias="from")
    until: Day | None = Field(None, alias="to")


class Page(Period):
    after: str | None = Field(None, description="A match's id. `next` fills it in.")


class Problem(BaseModel):
    code: str
    message: str
    deal: int | None = None
    side: int | None = None
    field: str | None = None


class Line(BaseModel):
    item: str
    points: int


class ScoredDeal(BaseModel):
    counted: bool
    points: list[int]
    totals: list[int]
    warnings: list[Problem]
    lines: list[list[Line]]


class Next(BaseModel):
    """A game may add keys of its own."""

    dealer: str | None
    dealer_seat: int


class Result(BaseModel):
    totals: list[int]
    finished: bool
    winners: list[int]
    places: list[int]
    reason: str | None
    deals: list[ScoredDeal]
    next: Next | None


class Match(MatchDocument):
    model_config = ConfigDict(json_schema_extra=None)

    id: str
    url: str
    version: int
    played_on: date
    player_ids: list[list[int | None]]
    result: Result


class Matches(BaseModel):
    matches: list[Match]
    next: str | None


class Failure(BaseModel):
    errors: list[Problem]
    match: Match | None = Field(None, description="As it now stands, with a 409 or 412.")


class Group(BaseModel):
    name: str | None
    key: str
    view_key: str
    url: str
    view_url: str


class Standing(BaseModel):
    id: int
    name: str
    place: int
    played: int
    won: int
    share: float


class Standings(BaseModel):
    players: list[Standing]


class Declared(BaseModel):
    """A rule or a tally field, with the limits or options of its kind."""

    key: str
    kind: str
    label: str


class Preset(BaseModel):
    key: str
    label: str
    sides: list[int]
    rules: Rules
    fields: list[str]


class Game(BaseModel):
    key: str
    label: str
    presets: list[Preset]
    rules: list[Declared]
    fields: list[Declared]


class Games(BaseModel):
    games: list[Game]
