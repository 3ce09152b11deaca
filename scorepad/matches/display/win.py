"""What a won match shows beyond its result: a remark, the evening, and who played."""

from collections import Counter
from typing import NamedTuple

from flask import g, url_for

from scorepad.core.text import Text
from scorepad.matches.display.view import MatchView
from scorepad.matches.operations.history import Selection, newest_matches, tonight
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import evening_of, seasons_of
from scorepad.standings.display.passing import place_reached, who_passes
from scorepad.standings.display.ranking_words import evening_name, in_brief
from scorepad.standings.operations.passing import passing_by
from scorepad.standings.operations.remarks import pasts_of_winners, remark_on
from scorepad.standings.ranking.tables import Evening
from scorepad.storage.models import Match, Player
from scorepad.web.access import current_group
from scorepad.web.names import by_name

_MOST_FACES = 6
_RECENT_MATCHES = 10


class Change(NamedTuple):
    """What a win changed in the standings."""

    words: Text
    place: Text
    url: str


class Tonight(NamedTuple):
    name: str
    standing: str
    change: Change | None


class WhoPlayed(NamedTuple):
    """The question of who sat in the first seat that has no name."""

    seat: int
    players: list[Player]
    other_seat: int | None  # Set if two seats and two players are left, so one tap names both.
    seen: str


def tonight_of(view: MatchView) -> Tonight | None:
    """The standings of the match's evening. None for a table's key, which opens only one match."""
    if g.only_match or view.match.discarded or not view.result.counts:
        return None
    day = view.match.played_on
    evening = evening_of(view.match.group_id, day)
    if not evening.standings.rows:
        return None
    name = evening_name(day, tonight(current_group()))
    return Tonight(name, in_brief(evening.standings), _change_by(view.match, evening))


def _change_by(match: Match, evening: Evening) -> Change | None:
    won = next((each for each in evening.results if each.serial == match.id), None)
    group_id, players = match.group_id, evening.standings.players
    if not (won and (passing := passing_by(won, group_id, players, seasons_of(group_id)))):
        return None
    season, year = passing.table
    if season:
        url = url_for("standings.season_history", season_id=season.id, on=won.day)
    else:
        url = url_for("standings.history", all=1, year=year, on=won.day)
    return Change(who_passes(passing), place_reached(passing), url)


def remark_of(view: MatchView) -> Text | None:
    if not view.winners:
        return None
    return remark_on(view.scoresheet, view.result, pasts_of_winners(view.match))


def who_played(view: MatchView) -> WhoPlayed | None:
    """Return None unless the match has both a guest and a player who could have been that guest."""
    guests = [seat for seat, chair in enumerate(view.scoresheet.chairs) if chair.name is None]
    if not guests:
        return None
    match = view.match
    seated = {seat.player_id for seat in match.seats}
    free = [each for each in players_of(match.group_id) if not (each.retired or each.id in seated)]
    if not free:
        return None
    if len(free) > _MOST_FACES:
        recent = newest_matches(Selection(match.group_id), _RECENT_MATCHES)
        played = Counter(seat.player_id for each in recent for seat in each.seats)
        free = sorted(free, key=lambda player: -played[player.id])[:_MOST_FACES]
    other_seat = guests[1] if len(guests) == len(free) == 2 else None
    return WhoPlayed(guests[0], by_name(free), other_seat, seating_of(match))
