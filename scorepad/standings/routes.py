"""The pages of standings, ratings and records."""

from flask import jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.history import CARRIED, FilterForm
from scorepad.offline.display import standings_snapshot
from scorepad.seasons.operations import seasons_of
from scorepad.seasons.routes import NO_SEASON, season_page, shortcuts
from scorepad.standings.forms import RankingForm, game_choice
from scorepad.standings.operations.records import records_of
from scorepad.web.access import current_group, editors_only, group_blueprint

blueprint = group_blueprint("standings")

_CHOICES = {*CARRIED, "rank_by", "best_days", "min_played"}


@blueprint.get("/standings")
def show() -> ResponseReturnValue:
    group = current_group()
    shortcut_row = shortcuts(seasons_of(group.id))
    if shortcut_row.get("running") and _CHOICES.isdisjoint(request.args):
        return season_page(shortcut_row["running"][0], shortcut_row)
    filters, ranking = FilterForm(group, NO_SEASON if shortcut_row else None), RankingForm()
    standings = ranking.standings(filters.selection)
    return render_template(
        "standings/standings.html",
        filters=filters,
        ranking=ranking,
        shortcuts=shortcut_row,
        standings=standings,
        game_choice=game_choice(filters.selection.game, filters.selection.title),
    )


@blueprint.get("/standings/snapshot.json")
@editors_only
def snapshot() -> ResponseReturnValue:
    """Send the standings for use offline.

    The query has each match that the phone holds already, as its id and version.
    """
    return jsonify(standings_snapshot(current_group(), request.args))


@blueprint.get("/records")
def records() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    held = records_of(filters.selection)
    views = {match: MatchView(match) for each in held for _, match in each.holders}
    return render_template("standings/records.html", filters=filters, records=held, views=views)
