"""The review of a year or a season, and the pages that send it to a chat."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.matches.forms.history import FilterForm
from scorepad.matches.operations.history import Selection, years_played
from scorepad.reviews.display import ReviewView
from scorepad.reviews.operations.review import review_of, year_as_season
from scorepad.seasons.routes import season_or_404, sending_page
from scorepad.storage.models import Season
from scorepad.web.access import current_group, group_blueprint

blueprint = group_blueprint("reviews")


@blueprint.get("/review")
def year() -> ResponseReturnValue:
    years = _years()
    chosen = _chosen_year(years)
    return render_template(
        "reviews/review.html",
        review=_view(chosen),
        years=years,
        back=url_for("standings.show"),
        send=url_for(".send_year", year=chosen.name),
    )


@blueprint.get("/review/send")
def send_year() -> ResponseReturnValue:
    chosen = _chosen_year(_years())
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


def _years() -> list[int]:
    return years_played(Selection(current_group().id, finished=True))


def _chosen_year(years: list[int]) -> Season:
    """Return the year in the address, or else the last of these."""
    group = current_group()
    asked = FilterForm(group).year.data
    return year_as_season(group, asked or max(years, default=group.today().year))


def _view(period: Season) -> ReviewView:
    return ReviewView(review_of(current_group(), period))
