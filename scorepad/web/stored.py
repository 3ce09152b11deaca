"""What a phone is told of a match and its group, so that it can go on with no connection."""

from typing import Any

from scorepad.core.json_values import digest
from scorepad.engine.actions.state import Effect, Log, LogLine, removals
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations import history
from scorepad.matches.operations.deals import log_of
from scorepad.matches.operations.history import Selection
from scorepad.players.operations import players_of
from scorepad.storage.models import Group, Match, Player
from scorepad.web.names import by_name

_ALWAYS_SENT = 10  # The latest deals, which are the likeliest to be undone or corrected.
_LINES_SENT = 24  # Of the log, so that a phone can undo steps with no connection.
_MOST_UNDER_WAY = 5
_OF_A_RULE_SET = ("id", "game", "name", "title", "preset", "rules", "is_default")


def person(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "colour": player.colour, "emoji": player.emoji}


def snapshot_of(match: Match, log: Log) -> dict[str, Any]:
    """Phones keep this from one release to the next. `phone/match.py` reads it."""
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
        "logged": len(log),
        "removed": [each for each in removals(log) if each not in match.deal_ids],
    }


def _for_a_phone(line: LogLine) -> list[object]:
    """The first parts of a `LogLine`. Of `before`, a phone needs only what a step entered."""
    step = [line.before] if line.kind in (Effect.STEPPED, Effect.AGREED) and line.before else []
    return [line.token, line.kind, line.deal_id, line.target, line.after, *step]


def _digest_of_first(count: int, match: Match) -> str:
    return f"{count}:{digest([match.deals[:count], match.deal_ids[:count]])}" if count > 0 else ""


def deals_held(match: Match, claim: str) -> int:
    """How many of the first deals a page has, if they are still those that it has a digest of."""
    count = claim.partition(":")[0]
    held = int(count) if count.isdecimal() and len(count) < 5 else 0
    return held if held < len(match.deals) and claim == _digest_of_first(held, match) else 0


def kit_of(group: Group) -> dict[str, Any]:
    """What it takes to start the group's matches. `phone/starting.py` reads it."""
    played = history.games_played(group.id)
    latest = [
        match
        for game in {game for game, _ in played}
        for match in history.newest_matches(Selection(group.id, game=game), 1)
    ]
    latest.sort(key=lambda match: (match.played_on, match.id), reverse=True)
    titled = {game for game, title in played if title}
    under_way = history.newest_matches(Selection(group.id, finished=False), _MOST_UNDER_WAY)
    return {
        "id": group.public_id,
        "name": group.name,
        "time_zone": group.time_zone,
        "last_played_on": latest[0].played_on.isoformat() if latest else None,
        "people": [
            person(player) | {"aliases": player.aliases, "retired": player.retired}
            for player in by_name(players_of(group.id))
        ],
        "rule_sets": [
            {key: getattr(each, key) for key in _OF_A_RULE_SET} for each in rule_sets(group.id)
        ],
        "games_played": played,
        "latest": [match.scoresheet().as_document() | {"deals": []} for match in latest],
        "rules_by_title": {game: history.rules_by_title(group.id, game) for game in titled},
        "under_way": [snapshot_of(match, log_of(match)) for match in under_way],
    }
