"""What a won match shows beyond its result: the winners' faces, a remark, and the evening."""

from typing import NamedTuple

from flask import g

from scorepad.core.text import Text
from scorepad.matches.display.view import MatchView
from scorepad.matches.operations.history import tonight
from scorepad.screen.labels import face_of
from scorepad.seasons.operations import evening_of
from scorepad.standings.display.ranking_words import evening_name, in_brief
from scorepad.standings.operations.remarks import pasts_of_winners, remark_on
from scorepad.web.access import current_group


class Win(NamedTuple):
    faces: list[tuple[str, int]]  # What each shows, and its colour.
    remark: Text | None


class Tonight(NamedTuple):
    name: str
    standing: str


def tonight_of(view: MatchView) -> Tonight | None:
    """The standings of the match's evening. None for a table's key, which opens only one match."""
    if g.only_match or view.match.discarded or not view.result.counts:
        return None
    day = view.match.played_on
    standings = evening_of(view.match.group_id, day).standings
    if not standings.rows:
        return None
    return Tonight(evening_name(day, tonight(current_group())), in_brief(standings))


def win_of(view: MatchView) -> Win | None:
    if not view.winners:
        return None
    players = view.match.players_by_side()
    faces = []
    for seat, (side, position, _) in enumerate(view.scoresheet.chairs, 1):
        if side in view.winners:
            player = players[side][position]
            # A side's first player looks as on the scoreboard, and a partner as everywhere else.
            colour = player.colour if player and position else view.colours[side]
            faces.append((face_of(player) if player else str(seat), colour))
    return Win(faces, remark_on(view.scoresheet, view.result, pasts_of_winners(view.match)))
