"""What a phone is told of a match, so that it can go on with no connection."""

from typing import Any

from scorepad.club.deals import trail_of
from scorepad.club.models import Match, Player
from scorepad.engine.steps.undoing import has_steps


def person(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "colour": player.colour, "emoji": player.emoji}


def stored_match(match: Match) -> dict[str, Any]:
    """Phones keep this from one release to the next. `phone/match.py` reads it."""
    scoresheet = match.scoresheet()
    return {
        "id": match.public_id,
        "version": match.version,
        "moves": match.moves,
        "played_on": match.played_on.isoformat(),
        "discarded": match.discarded,
        "table_number": match.table_number,
        "rules_set_aside": match.rules_set_aside,
        "players": [[seat and person(seat) for seat in side] for side in match.players_by_side()],
        "document": scoresheet.as_document(),
        "trail": trail_of(match) if has_steps(scoresheet.scoring) else [],
    }
