"""Which requests are heavy, and so are kept away from the threads that play needs."""

from collections.abc import Callable

from flask import Flask
from werkzeug.exceptions import HTTPException

from scorepad.hosting.server.site import Lane

# Endpoints, or whole blueprints, whose work grows with a group's history or with a file.
POSTS = {
    "api.create_season": Lane.HISTORY,
    "api.import_group": Lane.IMPORTS,
    "transfer": Lane.IMPORTS,
    "restore.restore": Lane.IMPORTS,
}
GETS = {  # And any other method.
    "api.change_season": Lane.HISTORY,
    "api.get_season": Lane.HISTORY,
    "api.list_matches": Lane.HISTORY,
    "api.standings": Lane.HISTORY,
    "group.home": Lane.HISTORY,
    "history": Lane.HISTORY,
    "offline.group_snapshot": Lane.HISTORY,
    "nights.show": Lane.HISTORY,
    "players": Lane.HISTORY,
    "seasons": Lane.HISTORY,
    "standings": Lane.HISTORY,
    "api.list_seasons": Lane.REPORTS,
    "seasons.spreadsheet": Lane.REPORTS,
    "api.export": Lane.REPORTS,
    "transfer.export": Lane.REPORTS,
    "transfer.spreadsheet": Lane.REPORTS,
    "standings.ratings_and_records": Lane.REPORTS,
    "api.follow_match": Lane.STREAMS,
    "live.match_events": Lane.STREAMS,
    "live.group_events": Lane.STREAMS,
}


def lane_chooser(app: Flask) -> Callable[[str, str], Lane]:
    routes = app.url_map.bind("")

    def lane_for(method: str, path: str) -> Lane:
        try:
            endpoint, _ = routes.match(path, method)
        except HTTPException:
            return Lane.PLAY
        lanes = POSTS if method == "POST" else GETS
        return lanes.get(endpoint) or lanes.get(endpoint.partition(".")[0], Lane.PLAY)

    return lane_for
