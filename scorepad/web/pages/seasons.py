"""Seasons: their tables, their champions, and making and changing them."""

import io
from bisect import bisect_left
from datetime import date
from typing import Any
from urllib.parse import urlencode

from flask import render_template, request, send_file, url_for
from flask.sansio.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.matches.operations.history import has_played, tonight
from scorepad.seasons.operations import (
    add_season,
    change_season,
    delete_season,
    find_season,
    latest_first,
    seasons_of,
    table_of,
    tables_of,
)
from scorepad.standings.ranking.tables import MOST_SHORTCUTS, running_on
from scorepad.storage.models import Season
from scorepad.transfer.operations.spreadsheet.csv_out import as_csv, season_rows
from scorepad.web import ranking_words
from scorepad.web.access import (
    MissingError,
    current_group,
    editors_only,
    group_blueprint,
    see_other,
)
from scorepad.web.forms.base import checked_post
from scorepad.web.forms.seasons import SeasonForm
from scorepad.web.podium import podium_steps
from scorepad.web.season_offers import offers

blueprint = group_blueprint("seasons", "/seasons")

NO_SEASON = {"all": "1"}  # For the standings. With nothing asked, the current season opens.
_EVENINGS_AT_A_TIME = 30


@blueprint.record_once
def _offer_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(podium_steps=podium_steps, ranking_words=ranking_words)


def season_or_404(season_id: int) -> Season:
    if season := find_season(current_group(), season_id):
        return season
    raise MissingError(Text("There is no such season. It may have been deleted."))


def shortcuts(every_season: list[Season]) -> dict[str, Any]:
    """For the row of buttons above a table. A group with no seasons has none."""
    if not every_season:
        return {}
    group = current_group()
    day = tonight(group)
    return {
        "running": running_on(day, every_season)[:MOST_SHORTCUTS],
        "tonight": day if has_played(group, day) else None,
    }


@blueprint.get("")
def every() -> ResponseReturnValue:
    group = current_group()
    tables = tables_of(group, latest_first(seasons_of(group.id)))
    return render_template("seasons/all.html", tables=tables)


@blueprint.get("/<int:season_id>")
def show(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    return season_page(season, shortcuts(seasons_of(season.group_id)))


def season_page(season: Season, ways_on: dict[str, Any]) -> str:
    table = table_of(current_group(), season)
    days = table.standings.days
    if before := request.args.get("before", type=date.fromisoformat):
        days = days[: bisect_left(days, before)]
    return render_template(
        "seasons/season.html",
        season=season,
        table=table,
        shortcuts=ways_on,
        as_filter=_as_filter(season),
        days=days[-_EVENINGS_AT_A_TIME:],
        has_older_days=len(days) > _EVENINGS_AT_A_TIME,
    )


def _as_filter(season: Season) -> str:
    parts = {"game": season.game, "title": season.title, "from": season.since, "to": season.until}
    query = urlencode({name: value for name, value in parts.items() if value})
    return query and f"?{query}"


@blueprint.get("/<int:season_id>/table.csv")
def spreadsheet(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    standings = table_of(current_group(), season).standings
    content = as_csv(season_rows(standings, ranking_words.WAY_NAMES[standings.ranking.rank_by]))
    name = season.name.replace("/", "-")
    return send_file(io.BytesIO(content), "text/csv", True, f"{name}.csv")


@blueprint.route("/new", methods=["GET", "POST"])
@editors_only
def add() -> ResponseReturnValue:
    group = current_group()
    form, on_offer = SeasonForm(group.id), offers(group.today())
    if period := request.form.get("period"):
        return see_other(url_for(".add", **form.with_period(period, on_offer)))
    if form.accepted():
        with form.showing_refusals():
            season, _ = add_season(group, form.as_given())
            return see_other(url_for(".show", season_id=season.id))
    return render_template("seasons/form.html", form=form, offers=on_offer), form.status


@blueprint.route("/<int:season_id>/edit", methods=["GET", "POST"])
@editors_only
def edit(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    form = SeasonForm(season.group_id, season)
    if form.accepted():
        with form.showing_refusals():
            change_season(season, form.as_changed())
            return see_other(url_for(".show", season_id=season.id))
    return render_template("seasons/form.html", form=form, season=season), form.status


@blueprint.post("/<int:season_id>/delete")
def delete(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    checked_post()
    delete_season(season)
    return see_other(url_for(".every"))
