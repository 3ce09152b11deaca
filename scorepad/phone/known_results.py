"""The results that a phone knows one by one: those that the server listed, and its own.

`web/standings_snapshot.py` makes the snapshot. Results are kept by the match's id, so that the
phone's own state of a match takes the place of the server's.
"""

import json
from datetime import date
from typing import NamedTuple

from scorepad.core.values import fold_name
from scorepad.engine.rematch import rematch_terms
from scorepad.engine.seating import absences
from scorepad.phone.match import Json, scoresheet_in
from scorepad.phone.waiting import Standing, standings
from scorepad.standings.ranking.results import Placed, StoredResult


class Player(NamedTuple):
    id: int  # Negative for one whom only this phone has met.
    name: str
    colour: int
    emoji: str | None
    retired: bool


class KnownResults:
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
        self._met_in: dict[str, str] = {}
        # Whether an action waits for a match that the snapshot has only in its sums.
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
            is_newer = cached["notes"] or version > listed["version"]
            is_finished_by_another = key != stored["id"] and self._results[key]
            if is_finished_by_another or not is_newer:
                return
            serial = listed["serial"]
        elif not version:
            serial = 2**40 + place  # After all that the server has.
        elif key in self._gone:
            return
        elif (serial := stored.get("serial", 0)) <= self._highest_serial:
            self.lacks_a_change = self.lacks_a_change or bool(cached["notes"])
            return
        if stored.get("discarded"):
            self._results[key] = self._days[key] = None
        else:
            now = standings(cached["match"], cached["notes"])[-1]
            self._results[key], self._days[key] = self._result_of(now, serial), stored["played_on"]

    def _id_on_the_server(self, stored: Json) -> str:
        """A rematch that another phone began too will become that one."""
        key: str = stored["id"]
        if stored["version"] or not (before := stored.get("rematch_of")):
            return key
        terms = rematch_terms(scoresheet_in(stored["document"]), stored["played_on"])
        for other, listed in self._listed.items():
            if listed["rematch"] == [self._met_in.get(before, before), terms]:
                self._met_in[key] = other
        return self._met_in.get(key, key)

    def _result_of(self, now: Standing, serial: int) -> StoredResult | None:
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
        """One who is new, or has been merged into another, is found by name."""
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
