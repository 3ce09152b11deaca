"""An evening, a season and the standings, drawn from the last snapshot and the phone's matches."""

import json
from datetime import date
from typing import Any, NamedTuple

from scorepad.i18n.languages import current_language
from scorepad.phone.jinja.environment import GLOBALS
from scorepad.phone.jinja.filters import FILTERS
from scorepad.phone.known_results import KnownResults
from scorepad.phone.match import Json
from scorepad.phone.pages import draw
from scorepad.phone.place import url_for
from scorepad.phone.view import PhoneView
from scorepad.phone.waiting import standings
from scorepad.standings.ranking.results import comparable
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.summaries import ledger_from
from scorepad.standings.ranking.tables import (
    MOST_SHORTCUTS,
    ranked_evening,
    results_in,
    running_on,
    season_table,
)
from scorepad.standings.ranking.ways import BY_WINS, WINS
from scorepad.web import ranking_words
from scorepad.web.podium import podium_steps

FILTERS.update(percent=current_language().percent)
GLOBALS.update(carried_filter=str, podium_steps=podium_steps, ranking_words=ranking_words)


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
    """Each method gives a page, or None if the snapshot lacks what it takes."""

    def __init__(self, asked: Json) -> None:
        self._snapshot, self._cached = asked["snapshot"], asked["matches"]
        self._tonight = date.fromisoformat(asked["today"])
        self._known = KnownResults(self._snapshot, self._cached)
        # `Season` and `Player` have all that the rankings read of the models with those names.
        self._seasons: list[Any] = [_read_season(each) for each in self._snapshot["seasons"]]
        self._players: dict[int, Any] = self._known.players
        self._running = running_on(self._tonight, self._seasons)[:MOST_SHORTCUTS]

    def current(self) -> str | None:
        return self.season(self._running[0].id) if self._running else self.all_time()

    def all_time(self) -> str:
        results = comparable(self._known.results, None, None)
        ledger = ledger_from(self._snapshot["all_time"], results, WINS)
        table = Standings(ledger, self._players, BY_WINS)
        return self._draw("group/standings.html", url_for("standings.show", all=1), standings=table)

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
            "evenings/evening.html",
            url_for("evenings.show", day=day),
            evening=evening,
            name=ranking_words.evening_name(day, tonight),
            verdict=ranking_words.who_won(evening, is_over=day < tonight),
            payments=ranking_words.who_pays(evening),
            views=self._matches_on(written),
            **({} if day == tonight else {"shortcuts": {}}),
        )

    def _matches_on(self, day: str) -> list[PhoneView]:
        """Those that can be opened on this phone, the latest first."""
        return [
            PhoneView(standings(each["match"], each["notes"])[-1])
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
