"""Groups: making one, its standings, and moving it."""

from flask import Response, request, url_for
from flask.typing import ResponseReturnValue

from scorepad.api import shapes
from scorepad.api.routing import Key, Operation, json_body, query_of, shaped
from scorepad.club import groups
from scorepad.club.history import Selection
from scorepad.club.models import Group
from scorepad.club.stats.standings import standings_of
from scorepad.core import values
from scorepad.core.limits import MAX_IMPORT, MAX_NAME
from scorepad.core.problems import refuse_any
from scorepad.games.registry import read_game
from scorepad.serving.links import whole_url
from scorepad.serving.rate_limits import IMPORTS, NEW_GROUPS, count_request
from scorepad.transfer.export.exporting import export_group
from scorepad.transfer.export.format import Export
from scorepad.transfer.export.restoring import restore_group


@Operation(
    "POST", "/groups", Key.NONE, {201: shapes.Group}, body=shapes.NewGroup, also_fails_with=(429,)
)
def create_group() -> ResponseReturnValue:
    """Make a group. Its keys are shown here, and nowhere else in the API."""
    count_request(NEW_GROUPS)
    asked = shaped(shapes.NewGroup, json_body())
    return _created(groups.create_group(asked.name, asked.time_zone))


@Operation("GET", "/standings", Key.VIEW, {200: shapes.Standings}, query=shapes.Period)
def standings(group: Group) -> ResponseReturnValue:
    """The standings over finished matches, by most wins and then fewest played."""
    table = standings_of(selection_for(group, query_of(shapes.Period)))
    figures = ("place", "played", "won", "share")
    players = [
        {"id": each.player.id, "name": each.player.name}
        | {key: getattr(each, key) for key in figures}
        for each in table.rows
    ]
    return {"players": players}


@Operation("GET", "/export", Key.EDIT, {200: Export})
def export(group: Group) -> ResponseReturnValue:
    """The whole group as one document, without its keys."""
    return Response(export_group(group), mimetype="application/json")


@Operation("POST", "/import", Key.NONE, {201: shapes.Group}, body=Export, also_fails_with=(429,))
def import_group() -> ResponseReturnValue:
    """Make a new group from an export."""
    count_request(IMPORTS)
    request.max_content_length = MAX_IMPORT
    return _created(restore_group(json_body()))


def selection_for(group: Group, period: shapes.Period) -> Selection:
    game = None if period.game is None else read_game(period.game).key
    refuse_any(values.invalid("title", values.words_fault(period.title or "", MAX_NAME)))
    return Selection(group.id, game, period.title, period.since, period.until)


def _created(group: Group) -> ResponseReturnValue:
    created = {
        "name": group.name,
        "key": group.edit_key,
        "view_key": group.view_key,
        "url": whole_url(url_for("group.home", key=group.edit_key)),
        "view_url": whole_url(url_for("group.home", key=group.view_key)),
    }
    return created, 201
