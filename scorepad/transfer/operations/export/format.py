"""The shape of an export file. Every later release must read every format ever released."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictInt,
)

from scorepad.core.limits import MAX_DEALS, MAX_NUMBER
from scorepad.screen.actions import is_an_id
from scorepad.screen.labels import COLOURS
from scorepad.seasons.operations import MAX_SEASONS
from scorepad.storage.models import EMOJI

FORMAT = 3  # What an earlier format lacks has a default here.

Token = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Flag = Annotated[bool, Field(strict=True)]
Index = Annotated[int, Field(strict=True, ge=0)]
Count = Annotated[int, Field(strict=True, ge=1, le=MAX_NUMBER)]


def _as_stored(moment: datetime) -> datetime:
    if not 1900 < moment.year < 9999:  # At the calendar's ends, changing time zone overflows.
        raise ValueError
    return moment.astimezone(UTC).replace(tzinfo=None)


def _as_exported(moment: datetime) -> str:
    return f"{moment.isoformat()}Z"


def _offered(emoji: str) -> str:
    if emoji not in EMOJI:
        raise ValueError
    return emoji


def _as_id(given: str) -> str:
    if not is_an_id(given):
        raise ValueError
    return given


Id = Annotated[str, AfterValidator(_as_id)]
Moment = Annotated[AwareDatetime, AfterValidator(_as_stored), PlainSerializer(_as_exported)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", serialize_by_alias=True, defer_build=True)


class ExportedPlayer(Part):
    name: str
    colour: int = Field(strict=True, ge=0, lt=COLOURS)
    emoji: Annotated[str, AfterValidator(_offered)] | None = None
    retired: Flag
    aliases: list[str] = Field(fail_fast=True)
    imported: Index | None = Field(None, description="An index into `imports`.")


class ExportedRuleSet(Part):
    game: str
    name: str
    preset: str
    changes: dict[str, Any]
    is_default: Flag


class ExportedSeason(Part):
    name: str
    since: date | None = Field(alias="from")
    until: date | None = Field(alias="to")
    game: str | None
    title: str | None
    rank_by: str
    best_days: Count | None
    min_played: Index | None = Field(le=MAX_NUMBER)


class ExportedDraw(Part):
    game: str
    played_on: date
    played: list[Index] = Field(fail_fast=True, description="Indexes into `players`.")
    sat_out: list[Index] = Field(fail_fast=True, description="Indexes into `players`.")
    token: Token | None
    request_digest: Token | None


class ExportedImport(Part):
    at: Moment
    name: str
    headings: Token | None = Field(description="A digest of a table's headings.")
    choices: dict[str, Any] = Field(description="What was chosen, to offer the same again.")


class ExportedChange(Part):
    at: Moment
    kind: Literal[
        "added",
        "corrected",
        "inserted",
        "removed",
        "agreed",
        "stepped",
        "filled_in",
        "unstepped",
        "kept",
        "withdrawn",
        "cancelled",
    ]
    number: int = Field(strict=True, ge=1, le=MAX_DEALS)
    token: Token | None
    fingerprint: Token | None
    before: dict[str, Any] | None
    deal_id: Id | None = None
    target: Id | None = Field(None, description="Its sender's id for the deal, or one withdrawn.")
    after: Id | Literal[""] | None = Field(None, description="What a removed deal followed.")


class ExportedTerms(Part):
    """The keys that a match document has too are checked as they are there."""

    sides: list[list[Index | None]] = Field(fail_fast=True, description="Indexes into `players`.")
    first_dealer: Index
    rules: dict[str, Any]
    played_on: date
    ended: str | None
    named_winners: list[Index] | None = Field(fail_fast=True)
    final_totals: list[StrictInt] | None = Field(fail_fast=True)
    starting_totals: list[StrictInt] | None = Field(fail_fast=True)
    discarded: Flag


class ExportedRevision(Part):
    at: Moment
    before: ExportedTerms


class ExportedMatch(Part):
    document: dict[str, Any] = Field(description="A match document.")
    side_ids: Annotated[list[Id], Field(fail_fast=True)] | None = None
    deal_ids: Annotated[list[Id], Field(fail_fast=True)] | None = None
    played_on: date
    discarded: Flag
    rematch_of: Index | None = Field(description="An index into `matches`.")
    draw: Index | None = Field(None, description="An index into `draws`.")
    table: Count | None = None
    imported: Index | None = Field(None, description="An index into `imports`.")
    token: Token | None = Field(description="Lets a repeated spreadsheet import skip the match.")
    request_digest: Token | None = Field(description="Of the request that came with `token`.")
    rules_set_aside: dict[str, Any] | None = Field(None, description="What playing on replaced.")
    changes: list[ExportedChange] = Field(fail_fast=True)
    revisions: list[ExportedRevision] = Field([], fail_fast=True)


class Export(Part):
    format: int = Field(strict=True, ge=1, le=FORMAT)
    name: str | None
    time_zone: str
    players: list[ExportedPlayer] = Field(fail_fast=True)
    rule_sets: list[ExportedRuleSet] = Field(fail_fast=True)
    seasons: list[ExportedSeason] = Field([], fail_fast=True, max_length=MAX_SEASONS)
    draws: list[ExportedDraw] = Field([], fail_fast=True)
    imports: list[ExportedImport] = Field([], fail_fast=True)
    matches: list[ExportedMatch] = Field(fail_fast=True, description="Oldest first.")
