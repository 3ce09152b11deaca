"""What a won match shows beyond its result: the winners' faces, and a remark."""

from typing import NamedTuple

from scorepad.club.stats.past_wins import pasts_of_winners
from scorepad.club.stats.remarks import remark_on
from scorepad.core.text import Text
from scorepad.web.faces import face_of
from scorepad.web.match_view import MatchView


class Win(NamedTuple):
    faces: list[tuple[str, int]]  # What each shows, and its colour.
    remark: Text | None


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
