"""Taking in a match that was begun on a phone with no connection. Its deals follow one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from sqlalchemy import exists, select

from scorepad.engine.rematch import rematch_terms
from scorepad.engine.scoresheet import Scoresheet
from scorepad.matches.operations.history import tonight
from scorepad.matches.operations.matches import (
    find_match,
    match_with_token,
    rematch_of,
    start_match,
    store_result,
)
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock, match_lock
from scorepad.storage.models import Group, Match, utc_now


@dataclass(frozen=True)
class Arrival:
    public_id: str  # Made by the phone. It also identifies a repeat.
    scoresheet: Scoresheet
    player_ids: Mapping[str, int]  # By the names that the phone knew them by.
    began_at: datetime
    rematch_of: str = ""
    side_ids: Sequence[str] = ()  # Only a match that the server has lost has ids already.
    deal_ids: Sequence[str] = ()

    @property
    def token(self) -> str:
        return f"phone-{self.public_id}"


def take_in_match(group: Group, arrival: Arrival) -> Match:
    """Stores the match and returns it. Two phones that began the same rematch get one match."""
    token = arrival.token
    with group_lock(group.id):
        if earlier := match_with_token(group, token):
            return earlier
        scoresheet = _under_present_names(group, arrival)
        day = tonight(group, min(arrival.began_at, utc_now()))  # A phone's clock can be ahead.
        before = find_match(group, arrival.rematch_of)
        if before is None:
            return _start(group, scoresheet, day, arrival, token)
        with match_lock(before, even_discarded=True):
            started = rematch_of(before)
            if started and _is_the_same(started, scoresheet, day):
                return started
            match = _start(group, scoresheet, day, arrival, token)
            if before.finished and not before.discarded and not started:
                match.rematch_of_id = before.id
                store_result(before)  # The new version tells watching phones to follow.
            return match


def _under_present_names(group: Group, arrival: Arrival) -> Scoresheet:
    roster = Roster(group.id)
    by_id = {player.id: player for player in roster.players}

    def present(name: str) -> str:
        player = by_id.get(arrival.player_ids.get(name, 0)) or roster.find(name)
        return player.name if player else name

    sides = [[name and present(name) for name in side] for side in arrival.scoresheet.sides]
    return replace(arrival.scoresheet, sides=sides)


def _is_the_same(started: Match, mine: Scoresheet, day: date) -> bool:
    theirs = rematch_terms(started.scoresheet(), started.played_on.isoformat())
    return theirs == rematch_terms(mine, day.isoformat())


def _start(group: Group, scoresheet: Scoresheet, day: date, arrival: Arrival, token: str) -> Match:
    is_taken = db.session.scalar(select(exists().where(Match.public_id == arrival.public_id)))
    match, _ = start_match(group, scoresheet, day, token)
    if not is_taken:  # Keeping the phone's id keeps the address that it has been showing valid.
        match.public_id = arrival.public_id
    match.side_ids = list(arrival.side_ids or match.side_ids)
    match.deal_ids = list(arrival.deal_ids or match.deal_ids)
    db.session.flush()
    return match
