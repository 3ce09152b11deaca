"""The pages of seasons and evenings, and those that send a result or a table to a chat."""

import io
from bisect import bisect_left
from datetime import date
from typing import Any
from urllib.parse import urlencode

from flask import abort, render_template, request, send_file, url_for
from flask.sansio.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.history import FilterForm
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection, has_played, tonight
from scorepad.seasons.display import Message, of_evening, of_match, of_season, of_standings
from scorepad.seasons.forms import SeasonForm, offers
from scorepad.seasons.operations import (
    add_season,
    change_season,
    delete_season,
    evening_of,
    find_season,
    latest_first,
    seasons_of,
    table_of,
    tables_of,
)
from scorepad.standings.display import ranking_words
from scorepad.standings.display.history import headline, reigns_to_tell
from scorepad.standings.display.last import who_came_last
from scorepad.standings.display.podium import podium_steps
from scorepad.standings.display.ranking_words import (
    evening_name,
    how_ranked,
    period_words,
    who_pays,
    who_won,
)
from scorepad.standings.forms import RankingForm
from scorepad.standings.ranking.tables import MOST_SHORTCUTS, running_on
from scorepad.storage.models import Season
from scorepad.transfer.operations.spreadsheet.csv_out import as_csv, season_rows
from scorepad.web.access import (
    current_group,
    editors_only,
    group_blueprint,
    match_or_404,
    see_other,
)
from scorepad.web.addresses import is_loopback, whole_url
from scorepad.web.errors import MissingError
from scorepad.web.forms import checked_post

# The query for the standings of all time. Without a query, the current season opens.
NO_SEASON = {"all": "1"}
_EVENINGS_AT_A_TIME = 30
_MOST_MATCHES = 24  # On an evening's page, which replays each. The history has the rest.
_STANDINGS_ARGUMENTS = ("game", "title", "year", "from", "to", "rank_by", "best_days", "min_played")

blueprint = group_blueprint("seasons")


@blueprint.record_once
def _offer_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        podium_steps=podium_steps, ranking_words=ranking_words, who_came_last=who_came_last
    )


def season_or_404(season_id: int) -> Season:
    if season := find_season(current_group(), season_id):
        return season
    raise MissingError(Text("There is no such season. It may have been deleted."))


def shortcuts(every_season: list[Season]) -> dict[str, Any]:
    """Return what the row of buttons above a table links to. A group with no seasons has no row."""
    if not every_season:
        return {}
    group = current_group()
    day = tonight(group)
    return {
        "running": running_on(day, every_season)[:MOST_SHORTCUTS],
        "tonight": day if has_played(group, day) else None,
    }


@blueprint.get("/seasons")
def every() -> ResponseReturnValue:
    group = current_group()
    tables = tables_of(group, latest_first(seasons_of(group.id)))
    return render_template("seasons/all.html", tables=tables)


@blueprint.get("/seasons/<int:season_id>")
def show(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    return season_page(season, shortcuts(seasons_of(season.group_id)))


def season_page(season: Season, shortcut_row: dict[str, Any]) -> str:
    table = table_of(current_group(), season)
    days = table.standings.days
    if before := request.args.get("before", type=date.fromisoformat):
        days = days[: bisect_left(days, before)]
    return render_template(
        "seasons/season.html",
        season=season,
        table=table,
        headline=headline(reigns_to_tell(table.standings)),
        shortcuts=shortcut_row,
        as_filter=_as_filter(season),
        days=days[-_EVENINGS_AT_A_TIME:],
        has_older_days=len(days) > _EVENINGS_AT_A_TIME,
    )


def _as_filter(season: Season) -> str:
    parts = {"game": season.game, "title": season.title, "from": season.since, "to": season.until}
    query = urlencode({name: value for name, value in parts.items() if value})
    return query and f"?{query}"


@blueprint.get("/seasons/<int:season_id>/table.csv")
def spreadsheet(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    standings = table_of(current_group(), season).standings
    content = as_csv(season_rows(standings, ranking_words.WAY_NAMES[standings.ranking.rank_by]))
    name = season.name.replace("/", "-")
    return send_file(io.BytesIO(content), "text/csv", True, f"{name}.csv")


@blueprint.route("/seasons/new", methods=["GET", "POST"])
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


@blueprint.route("/seasons/<int:season_id>/edit", methods=["GET", "POST"])
@editors_only
def edit(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    form = SeasonForm(season.group_id, season)
    if form.accepted():
        with form.showing_refusals():
            change_season(season, form.as_changed())
            return see_other(url_for(".show", season_id=season.id))
    return render_template("seasons/form.html", form=form, season=season), form.status


@blueprint.post("/seasons/<int:season_id>/delete")
def delete(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    checked_post()
    delete_season(season)
    return see_other(url_for(".every"))


def day_or_404(written: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        abort(404)


@blueprint.get("/evenings/<day>")
def evening(day: str) -> ResponseReturnValue:
    group, played_on = current_group(), day_or_404(day)
    evening, latest = evening_of(group.id, played_on), tonight(group)
    that_day = Selection(group.id, since=played_on, until=played_on)
    matches, go_on_from = history.page_of_matches(that_day, _MOST_MATCHES, None)
    return render_template(
        "seasons/evening.html",
        evening=evening,
        name=evening_name(played_on, latest),
        verdict=who_won(evening, is_over=played_on < latest),
        payments=who_pays(evening),
        views=[MatchView(match) for match in matches],
        go_on_from=go_on_from,
        shortcuts=shortcuts(seasons_of(group.id)) if played_on == latest else {},
    )


@blueprint.get("/matches/<match_id>/send")
def send_result(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    sheet = url_for(".print_score_sheet", match_id=match_id)
    return sending_page(of_match(current_group(), view), "match.show", sheet=sheet)


@blueprint.get("/evenings/<day>/send")
def send_evening(day: str) -> ResponseReturnValue:
    group, played_on = current_group(), day_or_404(day)
    is_over = played_on < tonight(group)
    that_day = Selection(group.id, since=played_on, until=played_on)
    views = map(MatchView, history.newest_matches(that_day, _MOST_MATCHES))
    message = of_evening(group, evening_of(group.id, played_on), views, is_over)
    return sending_page(message, "seasons.evening")


@blueprint.get("/seasons/<int:season_id>/send")
def send_season(season_id: int) -> ResponseReturnValue:
    table = table_of(current_group(), season_or_404(season_id))
    return sending_page(of_season(current_group(), table), "seasons.show")


@blueprint.get("/standings/send")
def send_standings() -> ResponseReturnValue:
    group = current_group()
    selection = FilterForm(group).selection
    table = RankingForm().standings(selection)
    period = period_words(selection.since, selection.until)
    how = how_ranked(table, selection.game, selection.title)
    chosen = {name: value for name in _STANDINGS_ARGUMENTS if (value := request.args.get(name))}
    message = of_standings(group, table, period, how)
    return sending_page(message, "standings.show", chosen or NO_SEASON)


def sending_page(
    message: Message, about: str, query: dict[str, str] | None = None, sheet: str = ""
) -> str:
    """Render the page that sends `message`.

    `about` is the endpoint of the page that the message is about. Its path takes the same values as
    this request's.
    """
    values: dict[str, Any] = {**(request.view_args or {}), **(query or {})}
    link = None
    if request.args.get("link") == "watch":
        link = whole_url(url_for(about, key=current_group().view_key, **values))
    return render_template(
        "seasons/send.html",
        message=message,
        back=url_for(about, **values),
        link=link,
        only_here=link and is_loopback(link),
        other_way=url_for(str(request.endpoint), link=None if link else "watch", **values),
        sheet=sheet,
    )


@blueprint.get("/matches/<match_id>/print")
def print_score_sheet(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    message = of_match(current_group(), view)
    return render_template("seasons/score_sheet.html", view=view, message=message)
