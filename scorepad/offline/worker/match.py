"""A match as a phone keeps it."""

from dataclasses import dataclass, fields
from datetime import date
from typing import Any, NamedTuple

from scorepad.engine.actions.state import LogLine, MatchState, first_deal_ids, first_side_ids
from scorepad.engine.deal import Deal
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES

Json = dict[str, Any]

_DOCUMENT_KEYS = [part.name for part in fields(Scoresheet)]


class Player(NamedTuple):
    name: str
    colour: int
    emoji: str | None


@dataclass(frozen=True, eq=False)
class PhoneMatch:
    stored: Json  # As `offline/display.py` gave it. Version 0 has never reached the server.
    as_it_stands: Scoresheet
    rules_set_aside: Json

    @property
    def public_id(self) -> str:
        return str(self.stored["id"])

    @property
    def version(self) -> int:
        return int(self.stored["version"])

    @property
    def mark(self) -> str:
        return str(self.stored.get("mark", ""))

    @property
    def discarded(self) -> bool:
        return bool(self.stored.get("discarded"))

    @property
    def played_on(self) -> date:
        return date.fromisoformat(self.stored["played_on"])

    @property
    def table_number(self) -> int | None:
        return self.stored.get("table_number")

    @property
    def deals(self) -> list[Deal]:
        return list(self.as_it_stands.deals)

    def scoresheet(self) -> Scoresheet:
        return self.as_it_stands

    def players_by_side(self) -> list[list[Player | None]]:
        return [
            [seat and Player(seat["name"], seat["colour"], seat["emoji"]) for seat in side]
            for side in self.stored["players"]
        ]


def scoresheet_in(document: Json) -> Scoresheet:
    """Reads the document unchecked, since the server or this phone has already checked it."""
    parts = {key: value for key, value in document.items() if key in _DOCUMENT_KEYS}
    game = GAMES[parts["game"]]
    parts.update(game=game, preset=game.preset_by_key[parts["preset"]])
    return Scoresheet(**parts)


def read_stored(stored: Json) -> PhoneMatch:
    scoresheet = scoresheet_in(stored["document"])
    return PhoneMatch(stored, scoresheet, stored.get("rules_set_aside") or {})


def state_in(match: PhoneMatch) -> MatchState:
    """Returns the match's state, making up any ids that its snapshot lacks.

    A match begun here gets the ids that the server will give it. In an older snapshot without ids,
    the players may have changed seats since. Its sides get ids that the server doesn't know, so
    that the server asks the player.
    """
    stored, sheet = match.stored, match.as_it_stands
    assumed = [f"was-{side}" if match.version else side for side in first_side_ids(sheet)]
    side_ids = stored.get("side_ids") or assumed
    deal_ids = stored.get("deal_ids") or first_deal_ids(sheet)
    log = [LogLine(*line) for line in stored.get("log", ())]
    return MatchState(sheet, replay(sheet), side_ids, deal_ids, log, match.version)
