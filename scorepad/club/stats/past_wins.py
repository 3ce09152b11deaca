"""How a match's winners had done in its game up to then, from the stored places."""

from typing import NamedTuple

from sqlalchemy import select, tuple_

from scorepad.club.history import OLDEST_FIRST, Selection
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat

MOST_PLACES = 400


class Past(NamedTuple):
    name: str
    outcomes: list[bool]  # Won or not, newest first, beginning with the match itself.
    is_whole: bool = True  # If not, there may be older matches than these.


def pasts_of_winners(match: Match) -> list[Past]:
    """In one query. Later matches are left out, so that an old match's page stays true."""
    winners = [seat.player for seat in match.seats if seat.place == 1 and seat.player]
    if not winners:
        return []
    same_game = Selection(match.group_id, match.game, match.folded_title, finished=True)
    query = (
        select(Seat.player_id, Seat.place)
        .join(Match)
        .where(
            *same_game.conditions(),
            tuple_(*OLDEST_FIRST) < (match.played_on, match.id),
            # As a sum it can't use its index, where SQLite would go through all of a player's
            # seats for each match.
            (Seat.player_id + 0).in_([winner.id for winner in winners]),
            Seat.place.is_not(None),
        )
        .order_by(*(column.desc() for column in OLDEST_FIRST))
        .limit(MOST_PLACES)
    )
    places = db.session.connection().execute(query).all()
    outcomes: dict[int | None, list[bool]] = {winner.id: [True] for winner in winners}
    for player_id, place in places:
        outcomes[player_id].append(place == 1)
    return [Past(each.name, outcomes[each.id], len(places) < MOST_PLACES) for each in winners]
