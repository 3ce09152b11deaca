"""Which thread pool runs each request, so that heavy ones never hold up scoring."""

from collections.abc import Callable

from flask import Flask
from werkzeug.exceptions import HTTPException

from scorepad.hosting.server.site import ThreadPool

# Endpoints, or whole blueprints, whose work grows with a group's history or with a file.
POSTS = {
    "api.create_season": ThreadPool.HISTORY,
    "api.import_group": ThreadPool.IMPORTS,
    "transfer": ThreadPool.IMPORTS,
    "restore.restore": ThreadPool.IMPORTS,
}
GETS = {  # And any other method.
    "api.change_season": ThreadPool.HISTORY,
    "api.get_season": ThreadPool.HISTORY,
    "api.list_matches": ThreadPool.HISTORY,
    "api.standings": ThreadPool.HISTORY,
    "group.home": ThreadPool.HISTORY,
    "history": ThreadPool.HISTORY,
    "offline.group_snapshot": ThreadPool.HISTORY,
    "nights.show": ThreadPool.HISTORY,
    "players": ThreadPool.HISTORY,
    "reviews": ThreadPool.HISTORY,
    "seasons": ThreadPool.HISTORY,
    "standings": ThreadPool.HISTORY,
    "api.list_seasons": ThreadPool.REPORTS,
    "seasons.spreadsheet": ThreadPool.REPORTS,
    "api.standings_history": ThreadPool.REPORTS,
    "api.export": ThreadPool.REPORTS,
    "transfer.export": ThreadPool.REPORTS,
    "transfer.spreadsheet": ThreadPool.REPORTS,
    "standings.records": ThreadPool.REPORTS,
    "api.follow_match": ThreadPool.STREAMS,
    "live.match_events": ThreadPool.STREAMS,
    "live.group_events": ThreadPool.STREAMS,
}


def pool_chooser(app: Flask) -> Callable[[str, str], ThreadPool]:
    routes = app.url_map.bind("")

    def pool_for(method: str, path: str) -> ThreadPool:
        try:
            endpoint, _ = routes.match(path, method)
        except HTTPException:
            return ThreadPool.PLAY
        pools = POSTS if method == "POST" else GETS
        return pools.get(endpoint) or pools.get(endpoint.partition(".")[0], ThreadPool.PLAY)

    return pool_for
