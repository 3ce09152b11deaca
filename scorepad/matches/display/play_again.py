"""Choosing what "Play again" offers a group."""

from collections.abc import Sequence

from scorepad.house_rules.operations import rule_sets
from scorepad.known_games import are_the_same_table
from scorepad.matches.display.view import MatchView
from scorepad.matches.operations.history import tonight
from scorepad.screen.play_again import PlayAgain
from scorepad.storage.models import Group


def play_again(
    group: Group, finished: Sequence[MatchView], under_way: Sequence[MatchView]
) -> PlayAgain | None:
    """Offer the latest finished match again, unless its players have already begun the next.

    Both lists have the latest match first. Nothing is offered after a club night, whose tables are
    drawn afresh, or if one of the players has retired.
    """
    if not finished:
        return None
    last = finished[0].match
    if last.table_number or any(seat.player and seat.player.retired for seat in last.seats):
        return None
    offer = PlayAgain(finished[0], last.rules_set_aside, rule_sets(group.id, last.game))
    for view in under_way:
        match = view.match
        is_rematch = match.rematch_of_id == last.id
        is_later = (match.played_on, match.id) > (last.played_on, last.id)
        if is_rematch or (is_later and are_the_same_table(view.scoresheet, offer.scoresheet)):
            begun = PlayAgain(view)
            if is_rematch and not match.deals and match.played_on < tonight(group):
                begun.rematch_of = last.public_id  # Asking for it again moves it to tonight.
            return begun
    return offer
