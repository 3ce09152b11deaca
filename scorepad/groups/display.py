"""What the front page shows of a group."""

from typing import NamedTuple

from scorepad.matches.display.play_again import play_again
from scorepad.matches.display.view import MatchView, latest_views
from scorepad.screen.play_again import PlayAgain
from scorepad.storage.models import Group
from scorepad.web.access import Remembered

_MOST_UNDER_WAY = 20  # How many are searched for a match that the same people have begun.


class Table(NamedTuple):
    group: Group
    key: str
    under_way: MatchView | None
    offer: PlayAgain | None


def table_of(remembered: Remembered) -> Table:
    """The group's latest match under way, and what to play again. No match is shown as both."""
    group = remembered.group
    under_way = latest_views(group, _MOST_UNDER_WAY, finished=False)
    finished = latest_views(group, 1, finished=True) if remembered.can_edit else []
    offer, shown = play_again(group, finished, under_way), next(iter(under_way), None)
    if offer and offer.view is shown:
        shown, offer = (None, offer) if offer.rematch_of else (shown, None)
    return Table(group, remembered.key, shown, offer)
