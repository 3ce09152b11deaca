"""An evening, a season and the standings, drawn from the last snapshot and the phone's matches."""

import json
from datetime import date
from typing import Any, NamedTuple

from scorepad.core.values import fold_name
from scorepad.engine.rematch import rematch_terms
from scorepad.engine.seating import absences
from scorepad.i18n.languages import current_language
from scorepad.offline.worker.jinja import FILTERS, GLOBALS
from scorepad.offline.worker.match import Json, scoresheet_in
from scorepad.offline.worker.pages import PhoneView, draw
from scorepad.offline.worker.place import url_for
from scorepad.offline.worker.predicting import Prediction, predicted
from scorepad.standings.display import ranking_words
from scorepad.standings.display.last import who_came_last
from scorepad.standings.display.podium import podium_steps
from scorepad.standings.ranking.results import Placed, StoredResult, comparable
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.summaries import ledger_from
from scorepad.standings.ranking.tables import (
    MOST_SHORTCUTS,
    ranked_evening,
    results_in,
    running_on,
    season_table,
)
from scorepad.standings.ranking.ways import BY_WINS, RATING, WINS

FILTERS.update(percent=current_language().percent)
GLOBALS.update(
    carried_filter=str,
    podium_steps=podium_steps,
    ranking_words=ranking_words,
    who_came_last=who_came_last,
)


class Season(NamedTuple):
    id: int
    name: str
    since: date | None
    until: date | None
    game: str | None
    title: str | None
    rank_by: str
    best_days: int | None
    min_played: int | None
    summary: Json | None


def _read_season(stored: Json) -> Season:
    period = ("since", "until")
    days: Json = {key: stored[key] and date.fromisoformat(stored[key]) for key in period}
    return Season(**(stored | days))


class Rankings:
    """Draws the rankings. Each method returns a page, or None if the snapshot lacks the data."""

    def __init__(self, asked: Json) -> None:
        self._snapshot, self._cached = asked["snapshot"], asked["matches"]
        self._tonight = date.fromisoformat(asked["today"])
        self._known = KnownResults(self._snapshot, self._cached)
        # `Season` and `Player` have all that the rankings read of the models with those names.
        self._seasons: list[Any] = [_read_season(each) for each in self._snapshot["seasons"]]
        self._players: dict[int, Any] = self._known.players
        self._running = running_on(self._tonight, self._seasons)[:MOST_SHORTCUTS]

    def current(self) -> str | None:
        if self._running and self._running[0].rank_by != RATING:  # Ratings need every match.
            return self.season(self._running[0].id)
        return self.all_time()

    def all_time(self) -> str:
        results = comparable(self._known.results, None, None)
        ledger = ledger_from(self._snapshot["all_time"], results, WINS)
        table = Standings(ledger, self._players, BY_WINS)
        return self._draw(
            "standings/standings.html", url_for("standings.show", all=1), standings=table
        )

    def season(self, season_id: int) -> str | None:
        season = next((each for each in self._seasons if each.id == season_id), None)
        if not (season and season.summary):
            return None
        results = results_in(season, self._known.results)
        ledger = ledger_from(season.summary, results, season.rank_by)
        table = season_table(season, ledger, self._players, self._tonight)
        address = url_for("seasons.show", season_id=season_id)
        return self._draw("seasons/season.html", address, season=season, table=table)

    def evening(self, written: str) -> str | None:
        if written <= self._snapshot["last_day"] and written not in self._snapshot["evenings"]:
            return None
        day, tonight = date.fromisoformat(written), self._tonight
        results = [result for result in self._known.results if result.day == day]
        evening = ranked_evening(day, results, list(self._players.values()), self._seasons)
        return self._draw(
            "seasons/evening.html",
            url_for("seasons.evening", day=day),
            evening=evening,
            name=ranking_words.evening_name(day, tonight),
            verdict=ranking_words.who_won(evening, is_over=day < tonight),
            payments=ranking_words.who_pays(evening),
            views=self._matches_on(written),
            **({} if day == tonight else {"shortcuts": {}}),
        )

    def _matches_on(self, day: str) -> list[PhoneView]:
        """The day's matches that can be opened on this phone, the latest first."""
        return [
            PhoneView(predicted(each))
            for each in reversed(self._cached)
            if (stored := json.loads(each["match"]))["played_on"] == day and not stored["discarded"]
        ]

    def _draw(self, template: str, address: str, **variables: Any) -> str:
        tonight = self._tonight if self._known.has_played(self._tonight) else None
        day, time = self._snapshot["fetched_at"].split()
        common = {
            "shortcuts": {"running": self._running, "tonight": tonight} if self._seasons else {},
            "tab": "standings.show",
            "fetched": {"day": date.fromisoformat(day), "time": time},
            "lacks_a_change": self._known.lacks_a_change,
        }
        return draw(template, address, **(common | variables))


def draw_ranking(asked: Json) -> str | None:
    rankings = Rankings(asked)
    if "day" in asked:
        return rankings.evening(asked["day"])
    if "season" in asked:
        return rankings.season(asked["season"])
    return rankings.all_time() if asked.get("allTime") else rankings.current()


class Player(NamedTuple):
    id: int  # Negative for a player that the server doesn't have yet.
    name: str
    colour: int
    emoji: str | None
    retired: bool


class KnownResults:
    """The results that a phone knows one by one: those listed in the snapshot, and its own.

    They are keyed by match id, so that the phone's state of a match replaces the server's.
    """

    def __init__(self, snapshot: Json, cached: list[Json]) -> None:
        """`cached` has the phone's matches, oldest first, each with its queued actions."""
        self.players: dict[int, Player] = {}
        self._by_name: dict[str, int] = {}
        for person in snapshot["people"]:
            self._add_player(person["id"], person)
        self._listed: Json = snapshot["matches"]
        self._highest_serial: int = snapshot["highest_serial"]
        self._results = {key: _read(each) for key, each in self._listed.items()}
        self._days = {key: each["day"] for key, each in self._listed.items()}
        self._gone: list[str] = snapshot["gone"]
        self._server_ids: dict[str, str] = {}  # For rematches that another phone began too.
        # Whether a queued action is for a match that is only in the snapshot's sums, and so
        # can't be counted here.
        self.lacks_a_change = False
        for place, each in enumerate(cached):
            self._take_in(each, place)

    @property
    def results(self) -> list[StoredResult]:
        """Oldest first."""
        counted = [result for result in self._results.values() if result]
        return sorted(counted, key=lambda result: (result.day.isoformat(), result.serial))

    def has_played(self, day: date) -> bool:
        return day.isoformat() in self._days.values()

    def _take_in(self, cached: Json, place: int) -> None:
        stored = json.loads(cached["match"])
        key, version = self._id_on_the_server(stored), stored["version"]
        if listed := self._listed.get(key):
            is_newer = cached["queuedActions"] or version > listed["version"]
            is_finished_by_another = key != stored["id"] and self._results[key]
            if is_finished_by_another or not is_newer:
                return
            serial = listed["serial"]
        elif not version:
            serial = 2**40 + place  # Sorts after the server's matches.
        elif key in self._gone:
            return
        elif (serial := stored.get("serial", 0)) <= self._highest_serial:
            self.lacks_a_change = self.lacks_a_change or bool(cached["queuedActions"])
            return
        if stored.get("discarded"):
            self._results[key] = self._days[key] = None
        else:
            now = predicted(cached)
            self._results[key], self._days[key] = self._result_of(now, serial), stored["played_on"]

    def _id_on_the_server(self, stored: Json) -> str:
        """The id that the match will have, which is another phone's if both began one rematch."""
        key: str = stored["id"]
        if stored["version"] or not (before := stored.get("rematch_of")):
            return key
        terms = rematch_terms(scoresheet_in(stored["document"]), stored["played_on"])
        for other, listed in self._listed.items():
            if listed["rematch"] == [self._server_ids.get(before, before), terms]:
                self._server_ids[key] = other
        return self._server_ids.get(key, key)

    def _result_of(self, now: Prediction, serial: int) -> StoredResult | None:
        """What `store_result` in matches/operations/matches.py will store."""
        sheet, result = now.scoresheet, now.result
        if not result.counts:
            return None
        absent = absences(sheet, result)
        seats = [
            Placed(side, seat and self._player_id(seat), result.places[side], absent.get(side))
            for side, seated in enumerate(now.match.stored["players"])
            for seat in seated
        ]
        totals = json.dumps(list(result.totals)) if sheet.is_scored else None
        game = (sheet.game.key, sheet.preset.key, fold_name(sheet.title), sheet.scoring.lowest_wins)
        return StoredResult(serial, now.match.played_on, *game, totals, seats)

    def _player_id(self, seat: Json) -> int:
        """The seat's player id. A new or merged player is found by name."""
        if seat["id"] in self.players:
            return int(seat["id"])
        if fold_name(seat["name"]) not in self._by_name:
            self._add_player(seat["id"] or -1 - len(self.players), seat)
        return self._by_name[fold_name(seat["name"])]

    def _add_player(self, player_id: int, person: Json) -> None:
        name, retired = person["name"], person.get("retired", False)
        self.players[player_id] = Player(
            player_id, name, person["colour"], person["emoji"], retired
        )
        for spelling in (name, *person.get("aliases", ())):
            self._by_name[fold_name(spelling)] = player_id


def _read(listed: Json) -> StoredResult | None:
    if not listed["result"]:
        return None
    game, preset, title, lowest_wins, totals, seats = listed["result"]
    day, placed = date.fromisoformat(listed["day"]), [Placed(*seat) for seat in seats]
    return StoredResult(listed["serial"], day, game, preset, title, lowest_wins, totals, placed)
