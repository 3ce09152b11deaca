"""The list of players, their pages and rivalries, and editing, merging and forgetting one."""

from flask import abort, flash, render_template, url_for
from flask.typing import ResponseReturnValue

from scorepad.core.text import Text
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.matches.forms.history import NO_SUCH_PLAYER, FilterForm
from scorepad.matches.operations.history import newest_matches
from scorepad.players.forms import AliasForm, MergeForm, NewPlayerForm, PlayerForm
from scorepad.players.operations.editing import add_player, edit_player, merge_players
from scorepad.players.operations.forgetting import forget_alias, forget_player, has_matches
from scorepad.players.operations.roster import find_player, players_of
from scorepad.screen.labels import initial_of
from scorepad.seasons.operations import past_tables
from scorepad.standings.display.lead_chart import lead_chart
from scorepad.standings.display.recent_form import recent_form
from scorepad.standings.operations.careers import career
from scorepad.standings.operations.rivalries import between, meetings_of
from scorepad.storage.models import Player
from scorepad.transfer.operations.importing.twins import likely_twins
from scorepad.web.access import current_group, editors_only, group_blueprint, see_other
from scorepad.web.errors import MissingError
from scorepad.web.forms import Form, checked_post
from scorepad.web.names import by_name

blueprint = group_blueprint("players", "/players")

_LAST_MEETINGS = 3


def _player_or_404(player_id: int) -> Player:
    if player := find_player(current_group(), player_id):
        return player
    raise MissingError(NO_SUCH_PLAYER)


@blueprint.route("", methods=["GET", "POST"])
def everyone() -> ResponseReturnValue:
    group, form = current_group(), NewPlayerForm()
    if form.accepted():
        with form.showing_refusals():
            add_player(group, form.name.data)
            return see_other(url_for(".everyone"))
    page = render_template(
        "players/everyone.html", form=form, players=by_name(players_of(group.id))
    )
    return page, form.status


@blueprint.get("/<int:player_id>")
def show(player_id: int) -> ResponseReturnValue:
    player, filters = _player_or_404(player_id), FilterForm(current_group())
    theirs = career(player, filters.selection)
    return render_template(
        "players/player.html",
        player=player,
        filters=filters,
        career=theirs,
        titles=[table for table in past_tables(current_group()) if player in table.champions],
        recent_form=recent_form(theirs),
    )


@blueprint.get("/<int:player_id>/against/<int:other_id>")
def rivalry(player_id: int, other_id: int) -> ResponseReturnValue:
    player, other = _player_or_404(player_id), _player_or_404(other_id)
    if player is other:
        abort(404)
    filters = FilterForm(current_group())
    meetings = meetings_of(player, other, filters.selection)
    last = newest_matches(between(player, other, filters.selection), _LAST_MEETINGS)
    return render_template(
        "players/rivalry.html",
        player=player,
        other=other,
        filters=filters,
        meetings=meetings,
        chart=lead_chart(meetings.rivalry),
        last_meetings=[MatchView(match) for match in last],
    )


@blueprint.route("/<int:player_id>/edit", methods=["GET", "POST"])
@editors_only
def edit(player_id: int) -> ResponseReturnValue:
    player = _player_or_404(player_id)
    form = PlayerForm(player)
    if form.accepted():
        with form.showing_refusals():
            edit_player(player, **{**form.current, **form.changes()})
            return see_other(url_for(".show", player_id=player.id))
    page = render_template(
        "players/edit.html", player=player, initial=initial_of(player), form=form
    )
    return page, form.status


@blueprint.route("/<int:player_id>/merge", methods=["GET", "POST"])
@editors_only
def merge(player_id: int) -> ResponseReturnValue:
    player, form = _player_or_404(player_id), MergeForm()
    form.offer(_likeliest_first(player))
    if form.accepted():
        kept = form.others[form.kept.data]
        with form.showing_refusals():
            merge_players(player, kept)
            flash(
                say(Text("%(duplicate)s is now %(kept)s.", duplicate=player.name, kept=kept.name))
            )
            return see_other(url_for(".show", player_id=kept.id))
    return render_template("players/merge.html", player=player, form=form), form.status


@blueprint.post("/<int:player_id>/forget-alias")
def drop_alias(player_id: int) -> ResponseReturnValue:
    player, form = _player_or_404(player_id), checked_post(AliasForm)
    forget_alias(player, form.alias.data or "")
    flash(say(Text("That spelling is forgotten.")))
    return see_other(url_for(".edit", player_id=player.id))


@blueprint.route("/<int:player_id>/forget", methods=["GET", "POST"])
@editors_only
def forget(player_id: int) -> ResponseReturnValue:
    player, form = _player_or_404(player_id), Form()
    if form.accepted():
        forget_player(player)
        flash(say(Text("The player is forgotten.")))
        return see_other(url_for(".everyone"))
    has_played = has_matches(player)
    page = render_template("players/forget.html", player=player, form=form, has_matches=has_played)
    return page, form.status


def _likeliest_first(player: Player) -> list[Player]:
    """Return the other players, with those whose names resemble this player's first."""
    others = [other for other in by_name(players_of(player.group_id)) if other is not player]
    twins = likely_twins([player.name], (other.name for other in others), ())
    alike = {twin.same_as for twin in twins}
    return sorted(others, key=lambda other: other.name not in alike)
