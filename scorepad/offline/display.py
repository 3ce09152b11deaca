"""The snapshots that a phone keeps: of a match, a group and its standings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import Any

from scorepad.core.json_values import digest
from scorepad.engine.actions.state import Effect, Log, LogLine, removals
from scorepad.engine.rematch import rematch_terms
from scorepad.games.registry import ANY_GAME
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.display.regulars import regulars_first
from scorepad.matches.operations import history
from scorepad.matches.operations.deals import log_of
from scorepad.matches.operations.history import Selection, tonight
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import seasons_of
from scorepad.standings.operations.queries import results_of
from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import StoredResult, comparable
from scorepad.standings.ranking.summaries import summary_of
from scorepad.standings.ranking.tables import MOST_SHORTCUTS, is_finished, results_in, running_on
from scorepad.standings.ranking.ways import RATING, WINS
from scorepad.storage.database import db
from scorepad.storage.models import Group, Match, Player, Season, utc_now
from scorepad.web.names import name_of

_ALWAYS_SENT = 10  # The latest deals, which are the likeliest to be undone or corrected.
_LINES_SENT = 24  # The log's last lines, so that a phone can undo steps with no connection.
_MOST_UNDER_WAY = 5
_OF_A_RULE_SET = ("id", "game", "name", "title", "preset", "rules", "is_default")

Json = dict[str, Any]

MOST_IN_EVENINGS = 200
_MOST_CACHED = 100
_MOST_UNFINISHED = 20
_DAYS_AHEAD = 31  # A season that begins this soon is included, ready for its first day.


def person(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "colour": player.colour, "emoji": player.emoji}


def _people(players: Iterable[Player]) -> list[Json]:
    return [person(each) | {"aliases": each.aliases, "retired": each.retired} for each in players]


def snapshot_of_match(match: Match, log: Log, sender: str = "") -> Json:
    """The match as JSON, for `offline/worker/match.py`.

    Phones keep it from one release to the next, so old snapshots must stay readable.
    """
    return {
        "id": match.public_id,
        "serial": match.id,
        "version": match.version,
        "mark": match.mark,
        "played_on": match.played_on.isoformat(),
        "discarded": match.discarded,
        "table_number": match.table_number,
        "rules_set_aside": match.rules_set_aside,
        "players": [[seat and person(seat) for seat in side] for side in match.players_by_side()],
        "document": match.scoresheet().as_document(),
        "side_ids": match.side_ids,
        "deal_ids": match.deal_ids,
        "earlier": _digest_of_first(len(match.deals) - _ALWAYS_SENT, match),
        "log": [_for_a_phone(line) for line in log[-_LINES_SENT:]],
        "own": sent_by(log[-_LINES_SENT:], sender),
        "logged": len(log),
        "removed": [each for each in removals(log) if each not in match.deal_ids],
    }


def sent_by(log: Log, sender: str) -> list[str]:
    """The ids of the actions that came from one browser."""
    return [line.token for line in log if line.token and line.sender == sender]


def _for_a_phone(line: LogLine) -> list[object]:
    """A log line as a phone gets it: its first fields, and `before` if it is a step or part."""
    is_earlier = line.kind in (Effect.CORRECTED, Effect.REMOVED, Effect.UNSTEPPED)
    step = [line.before] if line.before and not is_earlier else []
    return [line.token, line.kind, line.deal_id, line.target, line.after, *step]


def _digest_of_first(count: int, match: Match) -> str:
    return f"{count}:{digest([match.deals[:count], match.deal_ids[:count]])}" if count > 0 else ""


def deals_held(match: Match, claim: str) -> int:
    """How many of the match's first deals the page already has, or 0 if its digest is stale."""
    count = claim.partition(":")[0]
    held = int(count) if count.isdecimal() and len(count) < 5 else 0
    return held if held < len(match.deals) and claim == _digest_of_first(held, match) else 0


def snapshot_of_group(group: Group, sender: str = "") -> Json:
    """What a phone needs to start the group's matches. `offline/worker/starting.py` reads it."""
    played = history.games_played(group.id)
    latest = [
        match
        for game in {game for game, _ in played}
        for match in history.newest_matches(Selection(group.id, game=game), 1)
    ]
    latest.sort(key=lambda match: (match.played_on, match.id), reverse=True)
    under_way = history.newest_matches(Selection(group.id, finished=False), _MOST_UNDER_WAY)
    to_play_again = history.newest_matches(Selection(group.id, finished=True), 1)
    return {
        "id": group.public_id,
        "name": name_of(group),
        "time_zone": group.time_zone,
        "last_played_on": latest[0].played_on.isoformat() if latest else None,
        "people": _people(regulars_first(group)),
        "rule_sets": [
            {key: getattr(each, key) for key in _OF_A_RULE_SET} for each in rule_sets(group.id)
        ],
        "games_played": played,
        "latest": [match.scoresheet().as_document() | {"deals": []} for match in latest],
        "rules_by_title": {ANY_GAME.key: history.rules_by_title(group.id, ANY_GAME.key)},
        "matches": [
            snapshot_of_match(each, log_of(each), sender) for each in (*under_way, *to_play_again)
        ],
    }


def standings_snapshot(group: Group, cached: Mapping[str, str]) -> Json:
    """The group's results as JSON, which `offline/worker/rankings.py` ranks with no connection.

    Every match is either listed, with its id and version, or summed up with the rest. A phone
    replaces a listed match with its own state of it, so no match counts twice. Phones keep the
    snapshot from one release to the next.

    `cached` has the version of each match that the phone has, by its id.
    """
    today, results = tonight(group), results_of(Selection(group.id))
    ids = frozenset(islice(filter(str.isalnum, cached), _MOST_CACHED))
    own = history.newest_matches(Selection(group.id, public_ids=ids, discarded=None), len(ids))
    evenings = _evenings_to_list(results, today, {match.played_on for match in own})
    listed = {match.id: match for match in (*own, *_may_be_opened(group, evenings))}
    by_serial = {result.serial: result for result in results if result.serial in listed}
    rest = [result for result in results if result.serial not in listed]
    seasons = seasons_of(group.id)
    soon = [today + timedelta(days=ahead) for ahead in range(_DAYS_AHEAD)]
    shown = {season.id for day in soon for season in running_on(day, seasons)[:MOST_SHORTCUTS]}
    first_day = min([today - timedelta(days=1), *(match.played_on for match in listed.values())])
    return {
        "fetched_at": group.local_time(utc_now()).strftime("%Y-%m-%d %H:%M"),
        "highest_serial": history.highest_serial(group.id),
        "people": _people(players_of(group.id)),
        "matches": {match.public_id: _listed(match, by_serial) for match in listed.values()},
        # Moved to another group, or lost with a restored backup. Version 0 means not sent yet.
        "gone": sorted(key for key in ids - {each.public_id for each in own} if cached[key] != "0"),
        "evenings": sorted(day.isoformat() for day in evenings),
        "last_day": results[-1].day.isoformat() if results else "",
        "all_time": summary_of(Ledger(comparable(rest, None, None), WINS), form_from=first_day),
        "seasons": [
            _season(each, rest if each.id in shown and each.rank_by != RATING else None)
            for each in seasons
            if not is_finished(each, first_day)
        ],
        "changed": [
            snapshot_of_match(match, log_of(match))
            for match in own
            if str(match.version) != cached[match.public_id]
        ],
    }


def _evenings_to_list(results: Sequence[StoredResult], today: date, own: set[date]) -> set[date]:
    """The evenings since yesterday and those of the phone's matches, the latest that fit."""
    counts = Counter(result.day for result in results)
    recent = {day for day in counts if day >= today - timedelta(days=1)}
    evenings, room = set(), MOST_IN_EVENINGS
    for day in sorted(recent | own, reverse=True):
        if counts[day] <= room:
            evenings.add(day)
            room -= counts[day]
    return evenings


def _may_be_opened(group: Group, evenings: set[date]) -> list[Match]:
    """The results of those evenings, and the matches that the phone may yet finish."""
    finished = Selection(group.id, days=frozenset(evenings), finished=True)
    under_way = history.newest_matches(Selection(group.id, finished=False), _MOST_UNFINISHED)
    return [*history.every_match(finished), *under_way]


def _listed(match: Match, results: Mapping[int, StoredResult]) -> Json:
    day, result = match.played_on.isoformat(), results.get(match.id)
    before = match.rematch_of_id and db.session.get(Match, match.rematch_of_id)
    return {
        "serial": match.id,
        "version": match.version,
        "day": None if match.discarded else day,
        "rematch": [before.public_id, rematch_terms(match.scoresheet(), day)] if before else None,
        "result": result and result[2:],  # Without the serial and the day.
    }


def _season(season: Season, rest: Sequence[StoredResult] | None) -> Json:
    """The season as JSON. Without `rest` it has no table, only the way its evenings are ranked."""
    plain = ("id", "name", "game", "title", "rank_by", "best_days", "min_played")
    ledger = None if rest is None else Ledger(results_in(season, rest), season.rank_by)
    return {name: getattr(season, name) for name in plain} | {
        "since": season.since and season.since.isoformat(),
        "until": season.until and season.until.isoformat(),
        "summary": ledger and summary_of(ledger, season.best_days),
    }
