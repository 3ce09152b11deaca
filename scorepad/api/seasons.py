"""Seasons, with their standings and champions."""

from datetime import date
from typing import Any

from flask import abort, url_for
from pydantic import ConfigDict, Field, StrictInt

from scorepad.api import replies
from scorepad.api.bodies import Body, Day, Ignored, Name
from scorepad.api.routing import Key, Operation, Reply, idempotency_token
from scorepad.api.standings import Way, standing_as_json
from scorepad.seasons import operations
from scorepad.seasons.operations import (
    add_season,
    find_season,
    season_as_json,
    seasons_of,
    table_of,
    tables_of,
)
from scorepad.standings.ranking.tables import SeasonTable
from scorepad.storage.models import Group, Season

_ONE = "/seasons/<int:season_id>"


class _SeasonBody(Body):
    since: Day | None = Field(None, alias="from")
    until: Day | None = Field(None, alias="to")
    game: str | None = None
    title: str | None = None
    rank_by: Way | None = None
    best_days: StrictInt | None = None
    min_played: StrictInt | None = None

    id: Ignored = None
    players: Ignored = None
    finished: Ignored = None
    champions: Ignored = None

    def as_given(self) -> dict[str, Any]:
        """The values that were sent, under their JSON keys. Dates stay `date` objects."""
        fields = type(self).model_fields
        return {fields[name].alias or name: getattr(self, name) for name in self.model_fields_set}


class NewSeason(_SeasonBody):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "2025", "from": "2025-01-01", "to": "2025-12-31"}]}
    )

    name: Name


class SeasonChanges(_SeasonBody):
    name: Name = ""


class RankedSeason(replies.Answer):
    id: int
    name: str
    since: date | None = Field(alias="from")
    until: date | None = Field(alias="to")
    game: str | None
    title: str | None
    rank_by: Way
    best_days: int | None
    min_played: int | None
    players: list[replies.Standing]
    finished: bool = Field(description="Whether `to` has passed.")
    champions: list[str] = Field(description="The names in first place, once it is finished.")

    model_config = ConfigDict(serialize_by_alias=True)


class Seasons(replies.Answer):
    seasons: list[RankedSeason]


@Operation(
    "POST",
    "/seasons",
    Key.EDIT,
    {200: RankedSeason, 201: RankedSeason},
    body=NewSeason,
    headers={"Idempotency-Key": False},
    also_fails_with=(409,),
)
def create_season(group: Group, body: NewSeason) -> Reply:
    """Save a view of the standings. The same Idempotency-Key again finds the first."""
    season, is_new = add_season(group, body.as_given(), idempotency_token())
    location = {"Location": url_for(".get_season", season_id=season.id)}
    return Reply(_as_json(table_of(group, season)), 201 if is_new else 200, location)


@Operation("GET", "/seasons", Key.VIEW, {200: Seasons})
def list_seasons(group: Group) -> Reply:
    """Every season, in the order they were made."""
    tables = tables_of(group, seasons_of(group.id))
    return Reply({"seasons": [_as_json(table) for table in tables]})


@Operation("GET", _ONE, Key.VIEW, {200: RankedSeason})
def get_season(group: Group, season_id: int) -> Reply:
    """A season, with its standings."""
    return Reply(_as_json(table_of(group, _season_or_404(group, season_id))))


@Operation(
    "PATCH",
    _ONE,
    Key.EDIT,
    {200: RankedSeason},
    body=SeasonChanges,
    explain=lambda _given, group, season_id: _season_or_404(group, season_id),  # 404 comes first.
    also_fails_with=(409,),
)
def change_season(group: Group, season_id: int, body: SeasonChanges) -> Reply:
    """Change the keys that are sent. null clears one."""
    season = _season_or_404(group, season_id)
    operations.change_season(season, body.as_given())
    return Reply(_as_json(table_of(group, season)))


@Operation("DELETE", _ONE, Key.EDIT, {204: None}, also_fails_with=(409,))
def delete_season(group: Group, season_id: int) -> Reply:
    """Delete a season. Its matches stay."""
    operations.delete_season(_season_or_404(group, season_id))
    return Reply(status=204)


def _season_or_404(group: Group, season_id: int) -> Season:
    return find_season(group, season_id) or abort(404)


def _as_json(table: SeasonTable) -> dict[str, Any]:
    return {
        "id": table.season.id,
        **season_as_json(table.season),
        "players": [standing_as_json(row) for row in table.standings.rows],
        "finished": table.finished,
        "champions": [player.name for player in table.champions],
    }
