"""The review of a year or a season, and the pages that send it to a chat."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.matches.forms.history import FilterForm
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.reviews.display import ReviewView
from scorepad.reviews.operations.review import review_of, year_as_season
from scorepad.seasons.routes import season_or_404, sending_page
from scorepad.storage.models import Season
from scorepad.web.access import current_group, group_blueprint

blueprint = group_blueprint("reviews")


@blueprint.get("/review")
def year() -> ResponseReturnValue:
    filters = FilterForm(current_group())
    chosen = _chosen_year(filters)
    return render_template(
        "reviews/review.html",
        review=_view(chosen),
        years=filters.years,
        back=url_for("standings.show"),
        send=url_for(".send_year", year=chosen.name),
    )


@blueprint.get("/review/send")
def send_year() -> ResponseReturnValue:
    chosen = _chosen_year(FilterForm(current_group()))
    message = _view(chosen).as_message(current_group())
    return sending_page(message, "reviews.year", {"year": chosen.name})


@blueprint.get("/seasons/<int:season_id>/review")
def season(season_id: int) -> ResponseReturnValue:
    return render_template(
        "reviews/review.html",
        review=_view(season_or_404(season_id)),
        back=url_for("seasons.show", season_id=season_id),
        send=url_for(".send_season", season_id=season_id),
    )


@blueprint.get("/seasons/<int:season_id>/review/send")
def send_season(season_id: int) -> ResponseReturnValue:
    message = _view(season_or_404(season_id)).as_message(current_group())
    return sending_page(message, "reviews.season")


def _chosen_year(filters: FilterForm) -> Season:
    """Return the year in the address, or else the last in which a match was finished."""
    group = filters.group
    days = [match.played_on for match in newest_matches(Selection(group.id, finished=True), 1)]
    return year_as_season(group, filters.year.data or max(days, default=group.today()).year)


def _view(period: Season) -> ReviewView:
    return ReviewView(review_of(current_group(), period))
