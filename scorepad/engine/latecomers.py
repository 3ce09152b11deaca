"""Games in which players come and go. Someone who joins late sat the earlier deals out."""

from copy import deepcopy

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.marks import Mark
from scorepad.engine.fields.points import ADJUSTMENT, POINTS
from scorepad.engine.scoresheet import Scoresheet

LEFT = Mark("left", Text("Who goes home after this deal?"))


def with_latecomers(deal: Deal, scoresheet: Scoresheet, replacing: Deal | None = None) -> Deal:
    """A deal from before someone joined. The one it replaces gives the dealer and the rest."""
    known = len(deal["tallies"])
    if known >= len(scoresheet.sides):
        return deal
    since = replacing or {"tallies": [{} for _ in scoresheet.sides]}
    dealer = {"dealer": since["dealer"]} if "dealer" in since else {}
    return deal | dealer | {"tallies": [*deal["tallies"], *since["tallies"][known:]]}


def sparing_starting_totals(scoresheet: Scoresheet, number: int) -> list[Deal]:
    """The deals, with any starting total moved from deal `number` to the one beside it."""
    deals = list(scoresheet.deals)
    if not scoresheet.game.takes_latecomers or len(deals) == 1:
        return deals
    here, neighbour = number - 1, number - 2 if number > 1 else 1
    deals[here], deals[neighbour] = deepcopy(deals[here]), deepcopy(deals[neighbour])
    leaving, beside = deals[here]["tallies"], deals[neighbour]["tallies"]
    if not any(POINTS.key in tally for tally in leaving):  # Adjustments alone are its own content.
        return deals
    for side, tally in enumerate(leaving):
        has_played = any(POINTS.key in deal["tallies"][side] for deal in deals[:number])
        if tally.get(ADJUSTMENT.key) and not has_played:
            moved = tally.pop(ADJUSTMENT.key)
            beside[side][ADJUSTMENT.key] = beside[side].get(ADJUSTMENT.key, 0) + moved
    return deals
