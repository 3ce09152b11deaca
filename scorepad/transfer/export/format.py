"""The shape of an export file. Every later release must read every format ever released."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, PlainSerializer

from scorepad.club.models import COLOURS, EMOJI
from scorepad.core.limits import MAX_DEALS

FORMAT = 2  # It added `starting_totals` to the match document, `rules_set_aside` and `emoji`.

Token = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Flag = Annotated[bool, Field(strict=True)]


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


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ExportedPlayer(Part):
    name: str
    colour: int = Field(strict=True, ge=0, lt=COLOURS)
    emoji: Annotated[str, AfterValidator(_offered)] | None = None
    retired: Flag
    aliases: list[str] = Field(fail_fast=True)


class ExportedRuleSet(Part):
    game: str
    name: str
    preset: str
    changes: dict[str, Any]
    is_default: Flag


class ExportedChange(Part):
    at: Annotated[AwareDatetime, AfterValidator(_as_stored), PlainSerializer(_as_exported)]
    kind: Literal["added", "corrected", "inserted", "removed", "agreed", "stepped", "unstepped"]
    number: int = Field(strict=True, ge=1, le=MAX_DEALS)
    token: Token | None
    fingerprint: Token | None
    before: dict[str, Any] | None


class ExportedMatch(Part):
    document: dict[str, Any] = Field(description="A match document.")
    played_on: date
    discarded: Flag
    rematch_of: int | None = Field(strict=True, ge=0, description="An index into `matches`.")
    token: Token | None = Field(description="Lets a repeated spreadsheet import skip the match.")
    request_digest: Token | None = Field(description="Of the request that came with `token`.")
    rules_set_aside: dict[str, Any] | None = Field(None, description="What playing on replaced.")
    changes: list[ExportedChange] = Field(fail_fast=True)


class Export(Part):
    format: int = Field(strict=True, ge=1, le=FORMAT)
    name: str | None
    time_zone: str
    players: list[ExportedPlayer] = Field(fail_fast=True)
    rule_sets: list[ExportedRuleSet] = Field(fail_fast=True)
    matches: list[ExportedMatch] = Field(fail_fast=True, description="Oldest first.")
