"""One evening: its matches, who won it, and who pays whom."""

from datetime import date

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection, tonight
from scorepad.seasons.operations import evening_of, seasons_of
from scorepad.web.access import current_group, group_blueprint
from scorepad.web.match_view import MatchView
from scorepad.web.pages.seasons import shortcuts
from scorepad.web.ranking_words import evening_name, who_pays, who_won

blueprint = group_blueprint("evenings", "/evenings")

_MOST_MATCHES = 24  # Each is replayed. History has the rest.


def day_or_404(written: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        abort(404)


@blueprint.get("/<day>")
def show(day: str) -> ResponseReturnValue:
    group, played_on = current_group(), day_or_404(day)
    evening, latest = evening_of(group.id, played_on), tonight(group)
    that_day = Selection(group.id, since=played_on, until=played_on)
    matches, go_on_from = history.page_of_matches(that_day, _MOST_MATCHES, None)
    return render_template(
        "evenings/evening.html",
        evening=evening,
        name=evening_name(played_on, latest),
        verdict=who_won(evening, is_over=played_on < latest),
        payments=who_pays(evening),
        views=[MatchView(match) for match in matches],
        go_on_from=go_on_from,
        shortcuts=shortcuts(seasons_of(group.id)) if played_on == latest else {},
    )
