"""The standings, now and on each earlier day."""

from typing import Annotated, Any, TypeVar

from flask import url_for
from pydantic import Field, TypeAdapter

from scorepad.api import bodies, replies
from scorepad.api.routing import Key, Operation, Reply
from scorepad.standings.operations.history import Row, tables_by_day
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.standings import Standing, Standings
from scorepad.standings.ranking.ways import WAYS, WINS, Ranking
from scorepad.storage.models import Group
from scorepad.web.addresses import whole_url

Way = Annotated[str, Field(json_schema_extra={"enum": list(WAYS)})]
AnyRow = TypeVar("AnyRow", Standing, Row)

_DAYS_TO_A_PAGE = 1000


class RankedPeriod(bodies.Period):
    rank_by: Way | None = None
    best_days: int | None = None
    min_played: int | None = None


class HistoryPage(RankedPeriod):
    after: bodies.Day | None = Field(None, description="A day. `next` fills it in.")


@Operation("GET", "/standings", Key.VIEW, {200: replies.Standings}, query=RankedPeriod)
def standings(group: Group, query: RankedPeriod) -> Reply:
    """The standings over finished matches. By default by most wins, and then fewest played."""
    rows = _as_listed(_ranked(group, query).rows, query)
    return Reply({"players": [standing_as_json(row) for row in rows]})


@Operation("GET", "/standings/history", Key.VIEW, {200: replies.History}, query=HistoryPage)
def standings_history(group: Group, query: HistoryPage) -> Reply:
    """The standings after each day, oldest first, and the reigns that began on those days."""
    whole = _ranked(group, query)
    later = [day for day in whole.days if not query.after or day > query.after]
    on_this_page = set(later[:_DAYS_TO_A_PAGE])
    days, reigns, next_page = [], [], None
    for table in tables_by_day(whole):
        reigns = table.reigns
        if table.day in on_this_page:
            rows = _as_listed(table.rows, query)
            players = [{"name": r.player.name, "place": r.place, "value": r.value} for r in rows]
            days.append({"day": table.day, "players": players})
    began = [
        {"names": [player.name for player in leaders], "from": since, "to": until}
        for leaders, since, until in reigns
        if since in on_this_page
    ]
    if later[_DAYS_TO_A_PAGE:]:
        further: dict[str, Any] = query.model_dump(by_alias=True) | {"after": max(on_this_page)}
        next_page = whole_url(url_for(".standings_history", **further))
    # Validating a row for each player and day would take longer than working them out.
    answer = {"days": days, "reigns": began, "next": next_page}
    return Reply(TypeAdapter(dict).dump_json(answer))


def _ranked(group: Group, query: RankedPeriod) -> Standings:
    ranking = Ranking(query.rank_by or WINS, query.best_days, query.min_played)
    return standings_of(query.selection(group.id), ranking)


def _as_listed(rows: list[AnyRow], query: RankedPeriod) -> list[AnyRow]:
    """With no ranking asked for, equals are listed by fewest played, and then as they joined."""
    if query.model_fields_set & {"rank_by", "best_days", "min_played"}:
        return rows
    return sorted(rows, key=lambda row: (row.place, row.played, row.player.id))


def standing_as_json(row: Standing) -> dict[str, Any]:
    return {
        "id": row.player.id,
        "name": row.player.name,
        "place": row.place,
        "value": row.value,
        "played": row.played,
        "won": row.won,
        "share": row.share,
        "went_home": row.went_home,
        "retired": row.player.retired,
    }
