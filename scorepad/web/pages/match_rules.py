"""The rules in force in a match."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.web.access import group_blueprint, match_or_404
from scorepad.web.match_view import MatchView

blueprint = group_blueprint("match_rules", "/matches/<match_id>/rules")


@blueprint.get("")
def sheet(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    scoring = view.scoring
    return render_template(
        f"games/{view.sheet.game.key}.html", view=view, scoring=scoring, rules=scoring.rules
    )
