"""What a draw looks back on: who has met whom, and who has sat out."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import case, func, select
from sqlalchemy.orm import aliased

from scorepad.club.draws.pairing import Meetings
from scorepad.club.history import Selection
from scorepad.club.roster import Roster
from scorepad.engine.scoresheet import Scoresheet
from scorepad.storage.database import db
from scorepad.storage.models import Attendance, Draw, Match, Player, Seat

_LOOKING_BACK = timedelta(days=365)

# A round whose matches have all been discarded never took place.
TOOK_PLACE = select(Match.id).where(Match.draw_id == Draw.id, ~Match.discarded).exists()


class Rests(NamedTuple):
    """How much someone has sat out. Whoever sorts first is next."""

    that_day: int = 0
    share_of_draws: Fraction = Fraction(0)


def meetings(roster: Roster, model: Scoresheet, day: date) -> Meetings:
    """In the model's game, from a year before `day`. Matches that are still on count too."""
    since = max(day, date.min + _LOOKING_BACK) - _LOOKING_BACK
    selection = Selection(roster.group_id, model.game.key, model.title, since)
    other = aliased(Seat)
    pair = (Seat.player_id, other.player_id)
    counts = (
        select(*pair, func.count(case((Seat.side == other.side, 1))), func.count())
        .join(other, (other.match_id == Seat.match_id) & (other.player_id > Seat.player_id))
        .join(Match, Match.id == Seat.match_id)
        .where(*selection.conditions())
        .group_by(*pair)
    )
    names = {player.id: player.name for player in roster.players}
    met = Meetings(defaultdict(Counter), defaultdict(Counter))
    for one_id, other_id, as_partners, in_all in db.session.execute(counts):
        if one_id in names and other_id in names:  # Or one was added a moment ago.
            a, b = names[one_id], names[other_id]
            met.partners[a][b] = met.partners[b][a] = as_partners
            met.opponents[a][b] = met.opponents[b][a] = in_all - as_partners
    return met


def rests(roster: Roster, day: date) -> dict[str, Rests]:
    """By name, over the draws of every game."""
    sat_out = func.count(case((Attendance.sat_out, 1)))
    that_day = func.count(case((Attendance.sat_out & (Draw.played_on == day), 1)))
    counts = (
        select(Attendance.player_id, that_day, sat_out, func.count())
        .join(Draw)
        .where(Draw.group_id == roster.group_id, TOOK_PLACE)
        .group_by(Attendance.player_id)
    )
    by_id = {
        player_id: Rests(today, Fraction(times, came))
        for player_id, today, times, came in db.session.execute(counts)
    }
    return {player.name: by_id.get(player.id, Rests()) for player in roster.players}


def merge_attendances(duplicate: Player, kept: Player) -> None:
    """Where both came to one draw they were there once, and sat out only if both did."""
    theirs = select(Attendance).where(Attendance.player_id.in_((duplicate.id, kept.id)))
    attendances = db.session.scalars(theirs).all()
    by_draw = {each.draw_id: each for each in attendances if each.player_id == kept.id}
    for each in [each for each in attendances if each.player_id == duplicate.id]:
        if own := by_draw.get(each.draw_id):
            own.sat_out = own.sat_out and each.sat_out
        else:
            each.player_id = kept.id
    db.session.flush()
