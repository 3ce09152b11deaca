"""Groups: making one, its standings, and moving it."""

from flask import url_for

from scorepad.api import bodies, replies
from scorepad.api.routing import Key, Operation, Reply
from scorepad.club import groups
from scorepad.club.history import Selection
from scorepad.club.models import Group
from scorepad.club.stats.standings import standings_of
from scorepad.core import values
from scorepad.core.limits import MAX_IMPORT, MAX_NAME
from scorepad.core.problems import refuse_any
from scorepad.games.registry import read_game
from scorepad.serving.links import whole_url
from scorepad.serving.rate_limits import IMPORTS, NEW_GROUPS
from scorepad.transfer.export.exporting import export_group
from scorepad.transfer.export.format import Export
from scorepad.transfer.export.restoring import read_export, restore_group


@Operation(
    "POST", "/groups", Key.NONE, {201: replies.Group}, body=bodies.NewGroup, allowance=NEW_GROUPS
)
def create_group(body: bodies.NewGroup) -> Reply:
    """Make a group. Its keys are shown here, and nowhere else in the API."""
    return _created(groups.create_group(body.name, body.time_zone))


@Operation("GET", "/standings", Key.VIEW, {200: replies.Standings}, query=bodies.Period)
def standings(group: Group, query: bodies.Period) -> Reply:
    """The standings over finished matches, by most wins and then fewest played."""
    table = standings_of(selection_for(group, query))
    figures = ("place", "played", "won", "share")
    players = [
        {"id": each.player.id, "name": each.player.name}
        | {key: getattr(each, key) for key in figures}
        for each in table.rows
    ]
    return Reply({"players": players})


@Operation("GET", "/export", Key.EDIT, {200: Export})
def export(group: Group) -> Reply:
    """The whole group as one document, without its keys."""
    return Reply(export_group(group))


@Operation(
    "POST",
    "/import",
    Key.NONE,
    {201: replies.Group},
    body=Export,
    explain=read_export,
    largest_body=MAX_IMPORT,
    allowance=IMPORTS,
)
def import_group(body: Export) -> Reply:
    """Make a new group from an export."""
    return _created(restore_group(body))


def selection_for(group: Group, period: bodies.Period) -> Selection:
    game = None if period.game is None else read_game(period.game).key
    refuse_any(values.invalid("title", values.words_fault(period.title or "", MAX_NAME)))
    return Selection(group.id, game, period.title, period.since, period.until)


def _created(group: Group) -> Reply:
    created = {
        "name": group.name,
        "key": group.edit_key,
        "view_key": group.view_key,
        "url": whole_url(url_for("group.home", key=group.edit_key)),
        "view_url": whole_url(url_for("group.home", key=group.view_key)),
    }
    return Reply(created, 201)
