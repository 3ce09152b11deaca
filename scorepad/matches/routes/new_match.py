"""Starting a match in a group."""

import json
from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

from flask import abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.json_values import digest, read_json
from scorepad.core.text import Text
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.house_rules.operations import rule_sets
from scorepad.i18n.words import game_name, say, side_names
from scorepad.known_games import KnownGame, game_of, is_game_key
from scorepad.matches.display.regulars import regulars_first
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.forms.choosing import ChosenGame, game_in, tile_inputs
from scorepad.matches.forms.new_match import (
    SetupForm,
    opening_inputs,
    setup_form_class,
)
from scorepad.matches.forms.revising import WinnersForm
from scorepad.matches.operations import history, matches
from scorepad.matches.operations.history import Selection, tonight
from scorepad.players.operations.roster import players_of
from scorepad.storage.models import Group, new_secret
from scorepad.web.access import (
    current_group,
    editors_only,
    group_blueprint,
    match_or_404,
    see_other,
)
from scorepad.web.forms import NEXT_GAME

blueprint = group_blueprint("new_match")


@blueprint.route("/matches/new", methods=["GET", "POST"])
@editors_only
def start() -> ResponseReturnValue:
    group = current_group()
    match_id = request.args.get("people_of")
    earlier = None if match_id is None else match_or_404(match_id).scoresheet()
    form = blank_or_posted_form(group, earlier)
    if tile_inputs(request.form.get(NEXT_GAME, "")).get("variant") == form.NEW_RULES:
        carried = urlencode({"title": form.title_typed} | form.carried_on())
        return see_other(f"{url_for('house_rules.add_own_game')}?{carried}")
    if NEXT_GAME in request.form:
        return change_game(form, url_for(".start"))
    if form.accepted():
        with form.showing_refusals():
            return start_from(form, form.scoresheet(), group)
    tiles = tiles_for(group, form.chosen.known, form.title_typed)
    players = [player for player in regulars_first(group) if not player.retired]
    page = render_template("matches/setup/page.html", form=form, tiles=tiles, players=players)
    return page, form.status


def blank_or_posted_form(group: Group | None, people_of: Scoresheet | None = None) -> SetupForm:
    """The set-up form for the game in the address, or else for the game that was played last."""
    saved = rule_sets(group.id) if group else []
    before = people_of or _last_match(group)
    if request.args.get("game"):
        known = game_in(request.args, saved) or abort(404)
    else:
        known = game_of(before) if before else KnownGame(next(iter(GAMES)))
    chosen, last = ChosenGame(known, saved), _last_match(group, known.key)
    by_title = history.rules_by_title(group.id, known.key) if group and last else {}
    retired = [player.name for player in players_of(group.id) if player.retired] if group else []
    opening = opening_inputs(people_of, last or before, retired)
    return setup_form_class(chosen.narrowed())(chosen, last, by_title, opening)


def _last_match(group: Group | None, game: str | None = None) -> Scoresheet | None:
    latest = history.newest_matches(Selection(group.id, game=game), 1) if group else []
    return latest[0].scoresheet() if latest else None


def change_game(form: SetupForm, page: str) -> ResponseReturnValue:
    """Redirect to the other game's form on the same page, with the players in the address."""
    chosen = tile_inputs(request.form[NEXT_GAME])
    if not is_game_key(chosen.get("game")):
        abort(404)
    kept = {name: "1" for name in ("old", "fresh") if name in request.args}
    return see_other(f"{page}?{urlencode(chosen | kept | form.carried_on())}")


def start_from(form: SetupForm, scoresheet: Scoresheet, group: Group) -> ResponseReturnValue:
    played_on = form.played_on.data or tonight(group)
    if form.winners_only.data:
        return see_other(_winners_url(group, scoresheet, played_on))
    match = matches.start_unless_waiting(group, scoresheet, played_on, form.as_filled_in())
    first_page = "revising.edit_rules" if form.other_rules.data else "match.show"
    return see_other(url_for(first_page, key=group.edit_key, match_id=match.public_id))


def _winners_url(group: Group, scoresheet: Scoresheet, played_on: date) -> str:
    """The page that asks who won. Its address holds the match, which is not stored until then."""
    usual = scoresheet.preset.rules
    own_rules = {key: value for key, value in scoresheet.rules.items() if value != usual.get(key)}
    document = replace(scoresheet, rules=own_rules).as_document()
    return url_for(
        "new_match.save_with_winners",
        key=group.edit_key,
        match=json.dumps(document, ensure_ascii=False, separators=(",", ":")),
        played_on=played_on.isoformat(),
        token=new_secret(),
    )


@blueprint.route("/matches/new/winners", methods=["GET", "POST"])
@editors_only
def save_with_winners() -> ResponseReturnValue:
    """The last step for an old match of which only the winners or the losers are known."""
    played_on = request.args.get("played_on", type=date.fromisoformat)
    if not played_on or matches.day_fault(played_on):
        abort(400)
    scoresheet = read_scoresheet(read_json(request.args["match"].encode()))
    form = WinnersForm(side_names(scoresheet.sides))
    if form.accepted():
        with form.showing_refusals():
            won = replace(scoresheet, named_winners=form.winners())
            token = digest(request.args.to_dict())
            match, _ = matches.start_match(current_group(), won, played_on, token)
            if match.named_winners != won.named_winners:
                flash(say(Text("This match is already saved. Its menu can change who won.")))
            return see_other(url_for("match.show", match_id=match.public_id))
    about = {"game": game_name(scoresheet), "played_on": played_on}
    return render_template("matches/setup/winners.html", form=form, **about), form.status
