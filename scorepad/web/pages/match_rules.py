"""The rules in force in a match."""

from flask import render_template
from flask.typing import ResponseReturnValue

from scorepad.engine.worked_deal import worked_deal
from scorepad.matches.operations.terms import change_rules
from scorepad.web.access import editors_only, group_blueprint, match_or_404, see_other
from scorepad.web.forms.match_rules import match_rules_form_class
from scorepad.web.match_view import MatchView

blueprint = group_blueprint("match_rules", "/matches/<match_id>/rules")


@blueprint.get("")
def show(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    scoring = view.scoring
    return render_template(
        f"games/{view.scoresheet.game.key}/rules.html",
        view=view,
        scoring=scoring,
        rules=scoring.rules,
        worked=worked_deal(view.scoresheet),
    )


@blueprint.route("/edit", methods=["GET", "POST"])
@editors_only
def edit(match_id: str) -> ResponseReturnValue:
    view = MatchView(match_or_404(match_id))
    form = match_rules_form_class(view.scoresheet.preset)(view.scoring.rules)
    if form.accepted():
        with form.showing_refusals():
            change_rules(view.match, form.changed_rules(len(view.names)), form.keep_points.data)
            return see_other(view.url)
    return render_template("match/rules.html", view=view, form=form), form.status
