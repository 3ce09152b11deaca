"""Following a club night, and drawing and starting its next round."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

from flask import Response, abort, flash, g, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorepad.games.registry import GAMES
from scorepad.house_rules.operations import rule_sets
from scorepad.i18n.words import game_name, say
from scorepad.known_games import KnownGame, game_of
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.choosing import ChosenGame, game_in, tile_inputs
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection, tonight
from scorepad.matches.operations.versions import group_version
from scorepad.nights.forms import DrawForm, draw_form_class, joined_ids, offer_as_before
from scorepad.nights.operations import drawing, rounds
from scorepad.nights.operations.drawing import Seating, meetings
from scorepad.nights.operations.rounds import night_of, who_is_present
from scorepad.players.operations.roster import Roster, players_of
from scorepad.screen.labels import COLOURS
from scorepad.seasons.operations import evening_of
from scorepad.storage.models import Group, Player
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.addresses import is_loopback, match_link, qr_code
from scorepad.web.forms import checked_post
from scorepad.web.names import by_name

# A query parameter, set once the tables are drawn: the id of the latest round at that time.
_AFTER = "after"

blueprint = group_blueprint("nights")


@blueprint.get("/night")
def show() -> Response:
    group = current_group()
    version = group_version(g.key)  # Read first, so that no later change is missed.
    day = _day_asked_for() or tonight(group)
    night = night_of(group.id, day)
    links = {
        match.public_id: match_link(match.table_key, match)
        for match in night.tables
        if g.can_edit and not match.finished
    }
    page = render_template(
        "nights/tables.html",
        group_version=version,
        day=day,
        night=night,
        tables=[MatchView(match) for match in night.tables],
        codes={match_id: qr_code(link) for match_id, link in links.items()},
        only_here=any(map(is_loopback, links.values())),
        sitting_out=by_name(each for each in players_of(group.id) if each.id in night.sitting_out),
        evening=evening_of(group.id, day),
    )
    response = make_response(page)
    response.headers["Cache-Control"] = "no-store"  # Going back must not show a replaced code.
    return response


def _day_asked_for() -> date | None:
    asked = request.args.get("day")
    try:
        return date.fromisoformat(asked) if asked else None
    except ValueError:
        abort(404)


@blueprint.route("/draws/new", methods=["GET", "POST"])
@editors_only
def draw() -> ResponseReturnValue:
    """Ask who came, draw the tables, and show the draw.

    Until its round starts, a draw exists only in the query string: the settings, the players in
    seating order, and the tables' numbers. So Back undoes a swap, a reload keeps the draw, and
    nothing is stored.
    """
    if request.method == "GET":
        form = _form(request.args, meta={"csrf": False})
        seating = _seating_in(form) if _AFTER in request.args else None
        return _draw_page(form, seating) if seating else _who_came_page(form)
    form, group = _form(request.form), current_group()
    if "next_game" in request.form:
        checked_post()
        carried = {"came": joined_ids(form.ticked(players_of(group.id)))}
        carried["new_names"] = request.form.get("new_names", "")
        return see_other(_address([*(tile_inputs(request.form["next_game"]) | carried).items()]))
    if form.accepted():
        with form.showing_refusals():
            after, roster = rounds.latest_round_id(group), Roster(group.id)
            came = [player.name for player in form.ticked(roster.players)]
            came += [name for name in form.new_names.data if not _is_among(came, name, roster)]
            seating = drawing.draw(roster, form.model_table(), tonight(group), came)
            numbers = rounds.free_table_numbers(roster, seating)
            inputs = form.inputs_for(roster, seating.order, numbers)
            return see_other(_address([*inputs, (_AFTER, str(after))]))
    return _who_came_page(form)


@blueprint.post("/draws")
def start() -> ResponseReturnValue:
    checked_post()
    form = _form(request.args, meta={"csrf": False})
    if seating := _seating_in(form):
        with form.showing_refusals():
            try:
                rounds.start_as_shown(current_group(), seating, _numbers(form, seating), _after())
            except rounds.RoundStartedError as refusal:
                flash(say(refusal.problems[0].text))
            return see_other(url_for("nights.show"))
    return _who_came_page(form)


def _form(inputs: MultiDict[str, str], **options: Any) -> DrawForm:
    """Build the form for the game in the query, or else the game last drawn or last played."""
    group = current_group()
    saved = rule_sets(group.id)
    if request.args.get("game"):
        chosen = ChosenGame(game_in(request.args, saved) or abort(404), saved)
    else:
        chosen = ChosenGame(_last_game(group), saved)
    last = rounds.last_drawn(group, chosen.known.game.key)
    if last and ChosenGame(game_of(last.scoresheet()), saved).key != chosen.key:
        last = None
    if last:
        offer_as_before(chosen, last.scoresheet())
    return draw_form_class(chosen.narrowed())(
        inputs,
        chosen,
        last.scoresheet() if last else None,
        is_next_round=bool(last and last.played_on == tonight(group)),
        by_title=history.rules_by_title(group.id, chosen.key),
        **options,
    )


def _last_game(group: Group) -> KnownGame:
    drawn = rounds.last_drawn(group, None)
    latest = [drawn] if drawn else history.newest_matches(Selection(group.id), 1)
    return game_of(latest[0].scoresheet()) if latest else KnownGame(next(iter(GAMES)))


def _is_among(came: list[str], name: str, roster: Roster) -> bool:
    known = roster.find(name)
    return bool(known and known.name in came)


def _after() -> int:
    return request.args.get(_AFTER, 0, type=int)


def _numbers(form: DrawForm, seating: Seating) -> list[int]:
    """Keep the table numbers that were shown, since people go to their tables before the start."""
    shown = form.table_numbers(len(seating.tables))
    return shown or rounds.free_table_numbers(Roster(current_group().id), seating)


def _address(inputs: list[tuple[str, str]], endpoint: str = ".draw") -> str:
    return f"{url_for(endpoint)}?{urlencode(inputs)}"


def _seating_in(form: DrawForm) -> Seating | None:
    """Return the draw that the form holds. If it is no longer valid, the form gets the reason."""
    group = current_group()
    if not form.validate():
        form.status = 422
        return None
    with form.showing_refusals():
        roster = Roster(group.id)
        order = form.order(roster.players)
        return drawing.as_given(roster, form.model_table(), tonight(group), order)
    return None


def _who_came_page(form: DrawForm) -> ResponseReturnValue:
    group = current_group()
    day, players = tonight(group), players_of(group.id)
    is_blank = request.method == "GET" and "came" not in request.args
    ticked = (
        who_is_present(group.id, day)
        if is_blank
        else {player.id for player in form.ticked(players)}
    )
    page = render_template(
        "nights/who_came.html",
        form=form,
        night=night_of(group.id, day),
        ticked=ticked,
        players=by_name(each for each in players if each.id in ticked or not each.retired),
        tiles=tiles_for(group, form.chosen.known),
    )
    return page, form.status


def _draw_page(form: DrawForm, seating: Seating) -> ResponseReturnValue:
    group = current_group()
    roster, order, numbers = Roster(group.id), list(seating.order), _numbers(form, seating)
    picked = [seat for seat in range(len(order)) if str(seat) in request.args.getlist("swap")]
    if len(picked) == 2:
        one, other = picked
        order[one], order[other] = order[other], order[one]
    unstarted = form.inputs_for(roster, order, numbers)
    inputs = [*unstarted, (_AFTER, str(_after()))]
    if len(picked) == 2:
        return see_other(_address(inputs))
    players, playing = _as_players(roster, order), night_of(group.id, seating.day).playing
    return render_template(
        "nights/draw.html",
        seating=seating,
        title=game_name(seating.model),
        players=players,
        partners=meetings(roster, seating.model, seating.day).partners,
        still_playing=sum(player.id in playing for player in players.values()),
        numbers=numbers,
        needs_two="swapping" in request.args,
        inputs=inputs,
        start_url=_address(inputs, ".start"),
        again_url=_address([("game", form.chosen.key)]),
        change_url=_address(unstarted),
    )


def _as_players(roster: Roster, names: list[str]) -> dict[str, Player]:
    """Find the player for each name. A new name gets a stand-in, which is never stored."""
    known = {name: player for name in names if (player := roster.find(name))}
    new = enumerate(sorted(set(names) - set(known)), len(roster.players))
    return known | {name: Player(name=name, colour=number % COLOURS) for number, name in new}
