"""The standings on each day of their period, and who led when. This makes no queries."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from heapq import heappop, heappush
from itertools import takewhile
from typing import NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.standings.ranking.ledger import Account, within
from scorepad.standings.ranking.results import lowest_is_best
from scorepad.standings.ranking.standings import SortKey, Standings, sort_key, value_of
from scorepad.standings.ranking.ways import AVERAGE, Gain
from scorepad.storage.models import Player


class Row(NamedTuple):
    player: Player
    place: int | None
    value: float
    played: int


class Reign(NamedTuple):
    """A time in which the same players held first place."""

    players: list[Player]  # By name.
    since: date
    until: date | None = None  # The day on which the next reign began.

    def days(self, last_day: date) -> int:
        """Its length. A reign that nobody has ended is counted through `last_day`."""
        return (self.until - self.since).days if self.until else (last_day - self.since).days + 1


class DayTable:
    """A table that is kept in order while it is moved forward, one day at a time."""

    def __init__(self, standings: Standings) -> None:
        self.day = date.min
        self.reigns: list[Reign] = []  # So far. The first begins when somebody has a place.
        self._players, self._ranking = standings.players, standings.ranking
        alphabetical = current_language().sort_key
        self._names = {key: alphabetical(player.name) for key, player in self._players.items()}
        self._lowest_first = False
        self._figures: dict[int, tuple[int, Gain]] = {}  # Matches played and total, by id.
        self._entries: dict[int, tuple[SortKey, tuple[str, str], int]] = {}
        self._in_order: list[tuple[SortKey, tuple[str, str], int]] = []

    def move_to(self, day: date, changed: dict[int, tuple[int, Gain]], lowest_first: bool) -> None:
        self._figures |= changed
        to_place = changed if lowest_first == self._lowest_first else self._figures
        self.day, self._lowest_first = day, lowest_first
        for player_id, (played, total) in to_place.items():
            if old := self._entries.get(player_id):
                del self._in_order[bisect_left(self._in_order, old)]
            key = sort_key(self._ranking, lowest_first, played, total)
            self._entries[player_id] = new = key, self._names[player_id], player_id
            insort(self._in_order, new)
        self._note_the_leaders()

    def _note_the_leaders(self) -> None:
        first = takewhile(lambda entry: self.place_of(entry[2]) == 1, self._in_order)
        leaders = [self._players[player_id] for _, _, player_id in first]
        if leaders != (self.reigns[-1].players if self.reigns else []):
            if self.reigns:
                self.reigns[-1] = self.reigns[-1]._replace(until=self.day)
            self.reigns.append(Reign(leaders, self.day))

    def place_of(self, player_id: int) -> int | None:
        """None for a player who has not played yet, or has too few matches."""
        entry = self._entries.get(player_id)
        if entry is None or entry[0].has_too_few:
            return None
        return bisect_left(self._in_order, entry[:1]) + 1

    @property
    def rows(self) -> list[Row]:
        rows = []
        for _, _, player_id in self._in_order:
            played, total = self._figures[player_id]
            value = value_of(self._ranking, played, total)
            rows.append(Row(self._players[player_id], self.place_of(player_id), value, played))
        return rows


def tables_by_day(standings: Standings) -> Iterator[DayTable]:
    """Yield the table after each day, oldest first.

    It is one object that changes, so read it before taking the next.
    """
    ledger, ranking = standings.ledger, standings.ranking
    changes: defaultdict[date, dict[int, tuple[int, Gain]]] = defaultdict(dict)
    for player_id in ledger.accounts.keys() & standings.players.keys():
        for day, played, total in _so_far(ledger.accounts[player_id], standings, ranking.best_days):
            changes[day][player_id] = played, total
    table = DayTable(standings)
    for day, matches, where_lowest_wins in _so_far(ledger.matches, standings, None):
        lowest_first = ranking.rank_by == AVERAGE and lowest_is_best(matches, where_lowest_wins)
        table.move_to(day, changes[day], lowest_first)
        yield table


def _so_far(
    account: Account, standings: Standings, best_days: int | None
) -> Iterator[tuple[date, int, Gain]]:
    """Yield each of the account's days in the period, with the matches and the total up to it."""
    period = within(account.days, standings.since, standings.until)
    total: Gain = 0
    counted: list[Gain] = []  # A heap, with the worst day first.
    for index in range(period.start, period.stop):
        total += account.gains[index]
        if best_days:
            heappush(counted, account.gains[index])
            total -= heappop(counted) if len(counted) > best_days else 0
        played = account.played_before[index + 1] - account.played_before[period.start]
        yield account.days[index], played, total


class History(NamedTuple):
    reigns: list[Reign]  # Oldest first.
    places: dict[int, list[tuple[date, int]]]  # Each change of place, by player id.


def history_of(standings: Standings, followed: Iterable[Player] = ()) -> History:
    """Return the reigns, and the places of the `followed` players."""
    places: dict[int, list[tuple[date, int]]] = {player.id: [] for player in followed}
    found: list[Reign] = []
    for table in tables_by_day(standings):
        found = table.reigns
        for player_id, so_far in places.items():
            place = table.place_of(player_id)
            if place and not (so_far and so_far[-1][1] == place):
                so_far.append((table.day, place))
    return History(found, places)
