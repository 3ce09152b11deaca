"""Sending a result, an evening or a table to a chat, and a score sheet to the printer."""

from typing import Any

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.matches.operations.history import tonight
from scorepad.seasons.operations import evening_of, table_of
from scorepad.serving.links import is_loopback, whole_url
from scorepad.web import messages
from scorepad.web.access import current_group, group_blueprint, match_or_404
from scorepad.web.forms.filters import FilterForm
from scorepad.web.forms.seasons import RankingForm
from scorepad.web.match_view import MatchView
from scorepad.web.pages.evenings import day_or_404
from scorepad.web.pages.seasons import NO_SEASON, season_or_404
from scorepad.web.ranking_words import how_ranked, period_words

blueprint = group_blueprint("sending")

_STANDINGS = ("game", "title", "year", "from", "to", "rank_by", "best_days", "min_played")


@blueprint.get("/matches/<match_id>/send")
def result(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    sheet = url_for(".score_sheet", match_id=match_id)
    return _page(messages.of_match(current_group(), view), "match.show", sheet=sheet)


@blueprint.get("/evenings/<day>/send")
def evening(day: str) -> ResponseReturnValue:
    group, played_on = current_group(), day_or_404(day)
    is_over = played_on < tonight(group)
    message = messages.of_evening(group, evening_of(group.id, played_on), is_over)
    return _page(message, "evenings.show")


@blueprint.get("/seasons/<int:season_id>/send")
def season(season_id: int) -> ResponseReturnValue:
    table = table_of(current_group(), season_or_404(season_id))
    return _page(messages.of_season(current_group(), table), "seasons.show")


@blueprint.get("/standings/send")
def standings() -> ResponseReturnValue:
    group = current_group()
    selection = FilterForm(group).selection
    table = RankingForm().standings(selection)
    period = period_words(selection.since, selection.until)
    how = how_ranked(table, selection.game, selection.title)
    chosen = {name: value for name in _STANDINGS if (value := request.args.get(name))}
    message = messages.of_standings(group, table, period, how)
    return _page(message, "standings.show", chosen or NO_SEASON)


def _page(
    message: messages.Message, about: str, query: dict[str, str] | None = None, sheet: str = ""
) -> str:
    """`about` is the endpoint of the page that is sent, which has the same values in its path."""
    values: dict[str, Any] = {**(request.view_args or {}), **(query or {})}
    link = None
    if request.args.get("link") == "watch":
        link = whole_url(url_for(about, key=current_group().view_key, **values))
    return render_template(
        "send/message.html",
        message=message,
        back=url_for(about, **values),
        link=link,
        only_here=link and is_loopback(link),
        other_way=url_for(str(request.endpoint), link=None if link else "watch", **values),
        sheet=sheet,
    )


@blueprint.get("/matches/<match_id>/print")
def score_sheet(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    message = messages.of_match(current_group(), view)
    return render_template("send/score_sheet.html", view=view, message=message)
