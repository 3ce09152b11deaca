"""Standings, ratings and records."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.club.stats.ratings import START, ratings
from scorepad.club.stats.records import records
from scorepad.club.stats.standings import standings_of
from scorepad.i18n.languages import current_language
from scorepad.web.access import current_group, group_blueprint
from scorepad.web.forms.filters import FilterForm
from scorepad.web.match_view import MatchView
from scorepad.web.timelines import ratings_through_time, wins_through_time

blueprint = group_blueprint("standings")


@blueprint.get("/standings")
def show() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    standings = standings_of(filters.selection)
    sort_key = current_language().sort_key
    standings.rows.sort(key=lambda each: (each.place, each.played, sort_key(each.player.name)))
    return render_template(
        "group/standings.html",
        filters=filters,
        standings=standings.rows,
        timeline=wins_through_time(standings),
    )


@blueprint.get("/records")
def ratings_and_records() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    rated = ratings(filters.selection)
    return render_template(
        "group/records.html",
        filters=filters,
        rated=rated,
        start=START,
        timeline=ratings_through_time(rated),
        records=[(feat, MatchView(match)) for feat, match in records(filters.selection)],
    )
