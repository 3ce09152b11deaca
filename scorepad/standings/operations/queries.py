"""Reading results and standings from the database, for `ranking/` to work on."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Text, cast, func, select

from scorepad.core.problems import RefusedError
from scorepad.matches.operations.history import OLDEST_FIRST, Selection
from scorepad.players.operations.roster import players_by_id
from scorepad.standings.operations.ratings import ledger_of_ratings
from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import Placed, StoredResult, comparable
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.ways import BY_WINS, POINTS, RATING, STAYING_HOME_WINS, Ranking
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat

_SEAT_AS_TEXT = (
    cast(Seat.side, Text)
    + ","
    + func.coalesce(cast(Seat.player_id, Text), "")
    + ","
    + cast(Seat.place, Text)
    + ","
    + func.coalesce(Seat.absence, "")
)


def results_of(selection: Selection) -> list[StoredResult]:
    """Return the selected matches' results, oldest first, in one query.

    The database joins each match's seats into one string, which for a long history is far quicker
    than a row for each seat.
    """
    about = (Match.played_on, Match.game, Match.preset, Match.folded_title, Match.lowest_wins)
    as_text = (cast(Match.totals, Text), func.aggregate_strings(_SEAT_AS_TEXT, " "))
    query = (
        select(Match.id, *about, *as_text)
        .join(Seat)
        .where(*selection.conditions(), Seat.place.is_not(None))
        .group_by(*OLDEST_FIRST)
        .order_by(*OLDEST_FIRST)
    )
    rows, read_seat = db.session.connection().execute(query).all(), cache(_read_seat)
    return [
        StoredResult(
            serial, day, game, preset, title, low, totals, [*map(read_seat, seats.split())]
        )
        for serial, day, game, preset, title, low, totals, seats in rows
    ]


def _read_seat(text: str) -> Placed:
    side, player_id, place, absence = text.split(",")
    return Placed(int(side), int(player_id) if player_id else None, int(place), absence or None)


def standings_of(selection: Selection, ranking: Ranking = BY_WINS) -> Standings:
    """Rank the selected matches. Refuses a ranking that makes no sense for them."""
    check_ranking(selection, ranking)
    results = comparable(results_of(selection), selection.game, selection.title)
    players = players_by_id(selection.group_id)
    return Standings(ledger_of(results, ranking.rank_by), players, ranking)


def ledger_of(results: Sequence[StoredResult], rank_by: str) -> Ledger:
    """Return the ledger for any way of ranking. Phones have all of them but rating."""
    return ledger_of_ratings(results) if rank_by == RATING else Ledger(results, rank_by)


def check_ranking(selection: Selection, ranking: Ranking) -> None:
    ranking.check(selection.game, selection.title)
    if ranking.rank_by == POINTS and _lowest_has_won(selection):
        raise RefusedError(STAYING_HOME_WINS)


def _lowest_has_won(selection: Selection) -> bool:
    """Whether the lowest total wins any selected match, or if there are none, any of their game."""
    for among in (selection, Selection(selection.group_id, selection.game, selection.title)):
        ways = select(Match.lowest_wins).where(*among.conditions()).distinct()
        if found := db.session.scalars(ways).all():
            return any(found)
    return False
