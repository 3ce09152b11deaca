"""Changing who sits in a match."""

from dataclasses import replace

from scorepad.club.locking import group_lock, match_lock
from scorepad.club.matches import rematch_of, store_result
from scorepad.club.models import Group, Match, Seat
from scorepad.club.roster import Roster
from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.document import revise_scoresheet
from scorepad.engine.fields.points import ADJUSTMENT
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Sides


def join_late(match: Match, name: str, starting_total: int = 0) -> None:
    """Add a side. It sat the earlier deals out, and its total is an adjustment to the latest."""
    with group_lock(match.group_id), match_lock(match):
        scoresheet = match.scoresheet()
        if match.finished or not scoresheet.game.takes_latecomers:
            raise ConflictError(Problem("cannot_join", Text("Nobody can join this match now.")))
        if starting_total and not scoresheet.deals:
            text = Text("Before the first deal, everyone starts from 0.")
            raise RefusedError(Problem("no_deal_yet", text, "total"))
        deals: list[Deal] = [
            deal | {"tallies": [*deal["tallies"], {}]} for deal in scoresheet.deals
        ]
        if starting_total:
            deals[-1]["tallies"][-1] = {ADJUSTMENT.key: starting_total}
        grown = revise_scoresheet(scoresheet, sides=[*scoresheet.sides, [name]], deals=deals)
        # One more seat shifts the turn to deal, so the earlier deals keep their dealers by name.
        seat_of = {chair[:2]: seat for seat, chair in enumerate(grown.chairs)}
        for deal, scored in zip(deals, replay(scoresheet).deals, strict=True):
            deal["dealer"] = seat_of[scoresheet.chairs[scored.dealer or 0][:2]]
        if replay(replace(grown, deals=deals)).finished:
            text = Text("That total would end the match at once.")
            raise RefusedError(Problem("total_too_high", text, "total"))
        [player] = Roster(match.group_id).seat(grown.sides)[-1]
        match.seats.append(Seat(side=len(scoresheet.sides), position=0, player=player))
        match.deals = deals
        store_result(match)


def reseat(match: Match, sides: Sides, first_dealer: int) -> None:
    """Put other people in the same seats."""
    with group_lock(match.group_id), match_lock(match):
        if list(map(len, sides)) != list(map(len, match.players_by_side())):
            raise ConflictError(
                Problem("seats_changed", Text("Someone has joined in the meantime."))
            )
        revised = revise_scoresheet(
            match.scoresheet(), sides=sides, first_dealer=first_dealer, deals=[]
        )
        _fill_seats(match, Roster(match.group_id), revised.sides)
        match.first_dealer = first_dealer
        store_result(match)


def move_match(match: Match, target: Group) -> None:
    """Its players are found in the other group by name, or added there."""
    with group_lock(target.id), match_lock(match):
        _fill_seats(match, Roster(target.id), match.scoresheet().sides)
        if rematch := rematch_of(match):
            rematch.rematch_of_id = None
        match.group_id, match.rematch_of_id, match.token = target.id, None, None
        store_result(match)


def _fill_seats(match: Match, roster: Roster, sides: Sides) -> None:
    players = roster.seat(sides)
    for seat in match.seats:
        seat.player = players[seat.side][seat.position]
