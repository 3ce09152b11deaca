"""Making a group, and exporting and importing it."""

from flask import url_for

from scorepad.api import bodies, replies
from scorepad.api.routing import Key, Operation, Reply
from scorepad.core.limits import MAX_IMPORT
from scorepad.groups import operations
from scorepad.storage.models import Group
from scorepad.transfer.operations.export.exporting import export_group
from scorepad.transfer.operations.export.format import Export
from scorepad.transfer.operations.export.reading import ExportFile, read_export_file
from scorepad.transfer.operations.export.restoring import restore_group
from scorepad.web.addresses import whole_url
from scorepad.web.rate_limits import IMPORTS, NEW_GROUPS


@Operation(
    "POST",
    "/groups",
    Key.NONE,
    {201: replies.Group},
    body=bodies.NewGroup,
    allowance=NEW_GROUPS,
    also_fails_with=(401,),  # On a server with a password.
)
def create_group(body: bodies.NewGroup) -> Reply:
    """Make a group. Its keys are shown here, and nowhere else in the API."""
    return _created(operations.create_group(body.name, body.time_zone))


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
    read_in_parts=read_export_file,
    largest_body=MAX_IMPORT,
    allowance=IMPORTS,
    also_fails_with=(401,),
)
def import_group(body: ExportFile) -> Reply:
    """Make a new group from an export."""
    return _created(restore_group(body))


def _created(group: Group) -> Reply:
    created = {
        "name": group.name,
        "key": group.edit_key,
        "view_key": group.view_key,
        "url": whole_url(url_for("group.home", key=group.edit_key)),
        "view_url": whole_url(url_for("group.home", key=group.view_key)),
    }
    return Reply(created, 201)
