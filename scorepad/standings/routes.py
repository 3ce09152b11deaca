"""The pages of the standings, their history and the records."""

from typing import Any

from flask import jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.history import CARRIED, FilterForm
from scorepad.matches.operations.history import Selection
from scorepad.offline.display import standings_snapshot
from scorepad.seasons.operations import seasons_of, selection_of, table_of
from scorepad.seasons.routes import NO_SEASON, season_or_404, season_page, shortcuts
from scorepad.standings.display.history import headline, is_a_race, reign_rows, reigns_to_tell
from scorepad.standings.display.place_chart import charted, place_chart
from scorepad.standings.forms import HistoryForm, RankingForm, game_choice
from scorepad.standings.operations.history import history_of
from scorepad.standings.operations.records import records_of
from scorepad.standings.ranking.standings import Standings
from scorepad.web.access import current_group, editors_only, group_blueprint

blueprint = group_blueprint("standings")

_CHOICES = (*CARRIED, "rank_by", "best_days", "min_played")


@blueprint.get("/standings")
def show() -> ResponseReturnValue:
    group = current_group()
    shortcut_row = shortcuts(seasons_of(group.id))
    if shortcut_row.get("running") and request.args.keys().isdisjoint(_CHOICES):
        return season_page(shortcut_row["running"][0], shortcut_row)
    filters, ranking = FilterForm(group, NO_SEASON if shortcut_row else None), RankingForm()
    standings = ranking.standings(filters.selection)
    return render_template(
        "standings/standings.html",
        filters=filters,
        ranking=ranking,
        shortcuts=shortcut_row,
        standings=standings,
        headline=headline(reigns_to_tell(standings)),
        game_choice=game_choice(filters.selection.game, filters.selection.title),
    )


@blueprint.get("/standings/history")
def history() -> ResponseReturnValue:
    filters, ranking = FilterForm(current_group()), RankingForm()
    return _history_page(
        ranking.standings(filters.selection),
        filters.selection,
        game_name=filters.game_name if filters.selection.game else None,
        refusals=[*ranking.refusals, *filters.since.errors, *filters.until.errors],
        kept={name: value for name in _CHOICES if (value := request.args.get(name))} or NO_SEASON,
    )


@blueprint.get("/seasons/<int:season_id>/history")
def season_history(season_id: int) -> ResponseReturnValue:
    season = season_or_404(season_id)
    standings = table_of(current_group(), season).standings
    return _history_page(
        standings, selection_of(season), season=season, game_name=season.title, refusals=[], kept={}
    )


def _history_page(standings: Standings, selection: Selection, **context: Any) -> str:
    form = HistoryForm(request.args)
    form.validate()
    first = standings.rows[0].player if standings.rows else None
    followed = standings.players.get(form.line.data or 0, first)
    past = history_of(standings, charted(standings, followed))
    told = past.reigns if is_a_race(standings) else []
    return render_template(
        "standings/history.html",
        form=form,
        standings=standings,
        then=standings.up_to(form.on.data) if form.on.data else standings,
        followed=followed,
        chart=place_chart(standings, past),
        headline=headline(told),
        reigns=reign_rows(told, selection.until, current_group().today()),
        selection=selection,
        scope={
            "game": selection.game,
            "title": selection.title,
            "from": selection.since,
            "to": selection.until,
        },
        **context,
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
