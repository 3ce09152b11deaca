"""Starting a match in a group."""

from urllib.parse import urlencode

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.club import history, house_rules, matches
from scorepad.club.evenings import tonight
from scorepad.club.history import Selection
from scorepad.club.models import Group, Player
from scorepad.club.roster import players_of
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES
from scorepad.web.access import (
    current_group,
    editors_only,
    group_blueprint,
    match_or_404,
    see_other,
)
from scorepad.web.forms.company import company_at
from scorepad.web.forms.setup import SetupForm, setup_form_class
from scorepad.web.names import by_name
from scorepad.web.tiles import tiles_for

blueprint = group_blueprint("new_match")

NEXT_GAME = "next_game"  # The name of the buttons that change game.


@blueprint.route("/matches/new", methods=["GET", "POST"])
@editors_only
def start() -> ResponseReturnValue:
    group = current_group()
    match_id = request.args.get("people_of")
    earlier = None if match_id is None else match_or_404(match_id).scoresheet()
    form = blank_or_posted_form(group, earlier)
    if NEXT_GAME in request.form:
        return change_game(form, url_for(".start"))
    if form.accepted():
        with form.showing_refusals():
            return start_from(form, form.scoresheet(), group)
    tiles = tiles_for(group, form.game, form.variant.data)
    page = render_template("setup/page.html", form=form, tiles=tiles, players=known_players(group))
    return page, form.status


def blank_or_posted_form(group: Group | None, people_of: Scoresheet | None = None) -> SetupForm:
    """For the game in the address; failing that, the one these people or the group played last."""
    key = request.args.get("game") or (people_of.game.key if people_of else None)
    if key and key not in GAMES:
        abort(404)
    latest = history.newest_matches(Selection(group.id, game=key), 1) if group else []
    last = latest[0].scoresheet() if latest else None
    game = last.game if last else GAMES[key or next(iter(GAMES))]
    rule_sets = house_rules.rule_sets(group.id, game.key) if group else []
    by_title = history.rules_by_title(group.id, game.key) if group and last else {}
    people = company_at(people_of) if people_of else None
    return setup_form_class(game)(rule_sets, last, by_title, people)


def change_game(form: SetupForm, page: str) -> ResponseReturnValue:
    """Lead to the other game's form on the same page, with who plays in its address."""
    key, _, variant = request.form[NEXT_GAME].partition(":")
    if key not in GAMES:
        abort(404)
    chosen = {"game": key, "variant": variant} if variant else {"game": key}
    kept = {name: "1" for name in ("old", "fresh") if name in request.args}
    return see_other(f"{page}?{urlencode(chosen | kept | form.carried_on())}")


def known_players(group: Group | None) -> list[Player]:
    return by_name(player for player in players_of(group.id) if not player.retired) if group else []


def start_from(form: SetupForm, scoresheet: Scoresheet, group: Group) -> ResponseReturnValue:
    match = matches.start_unless_waiting(
        group, scoresheet, form.played_on.data or tonight(group), form.as_filled_in()
    )
    first_page = "match_rules.edit" if form.other_rules.data else "match.show"
    if form.winners_only.data:
        first_page = "ending.name_winners"
    return see_other(url_for(first_page, key=group.edit_key, match_id=match.public_id))
