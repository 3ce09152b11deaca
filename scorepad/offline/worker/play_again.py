"""Choosing what "Play again" offers on a phone with no connection."""

from scorepad.known_games import are_the_same_table
from scorepad.offline.worker.pages import PhoneView
from scorepad.offline.worker.place import here
from scorepad.offline.worker.stand_ins.server import rule_sets
from scorepad.screen.play_again import PlayAgain


def play_again(views: list[PhoneView]) -> PlayAgain | None:
    """What `matches/display/play_again.py` would offer, of the matches that the phone has."""
    # A match that was begun here has no serial yet, and is later than those that have one.
    latest_first = sorted(
        (view for view in views if not view.match.discarded),
        key=lambda view: (view.match.stored["played_on"], view.match.stored.get("serial", 2**31)),
        reverse=True,
    )
    last = next((view for view in latest_first if view.result.finished), None)
    retired = [
        each["name"] for each in here.group.snapshot.get("people", ()) if each.get("retired")
    ]
    if not last or last.match.table_number or any(name in retired for name in last.seat_names):
        return None
    offer = PlayAgain(last, last.match.rules_set_aside, rule_sets(None, last.scoresheet.game.key))
    for view in latest_first[: latest_first.index(last)]:
        if are_the_same_table(view.scoresheet, offer.scoresheet):
            return PlayAgain(view)
    return offer
