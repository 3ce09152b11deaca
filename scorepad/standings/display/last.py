"""Who came last on an evening of one game that has a name for that. Phones run this too."""

from collections import Counter
from collections.abc import Iterable

from scorepad.core.text import Text
from scorepad.screen.view import View, came_last
from scorepad.standings.ranking.results import StoredResult
from scorepad.standings.ranking.tables import Evening


def who_came_last(evening: Evening, views: Iterable[View]) -> Text | None:
    """Name whoever was last most often. `views` are some of the evening's matches."""
    names = (view.scoring.display.last_name for view in views if view.result.counts)
    games = {each.known for each in evening.results}
    if len(games) != 1 or not (name := next(names, None)):
        return None
    times = Counter(player for result in evening.results for player in _last_in(result))
    most = max(times.values(), default=0)
    worst = {player for player, count in times.items() if count == most}
    players = [row.player.name for row in evening.standings.rows if row.player.id in worst]
    is_clear = len(worst) == len(players) and 0 < len(players) < len(evening.standings.rows)
    return came_last(players, len(players), name) if is_clear else None


def _last_in(result: StoredResult) -> list[int | None]:
    seats = [seat for seat in result.seats if not seat.absence]
    worst = max((seat.place for seat in seats), default=1)
    return [seat.player_id for seat in seats if seat.place == worst > 1]
