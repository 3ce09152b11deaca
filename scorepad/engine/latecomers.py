"""Games in which players come and go. Someone who joins late sat the earlier deals out."""

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.marks import Mark
from scorepad.engine.replay import ScoredDeal
from scorepad.engine.scoresheet import Scoresheet

LEFT = Mark("left", Text("Who goes home after this deal?"))


def went_home(deal: ScoredDeal) -> list[int]:
    """The sides that this deal took out of the match because they went home."""
    return [side for side in LEFT.marked(deal.entered) if side in deal.put_out]


def with_latecomers(deal: Deal, scoresheet: Scoresheet, replacing: Deal | None = None) -> Deal:
    """A deal from before someone joined. The one it replaces gives the dealer and the rest."""
    known = len(deal["tallies"])
    if known >= len(scoresheet.sides):
        return deal
    since = replacing or {"tallies": [{} for _ in scoresheet.sides]}
    dealer = {"dealer": since["dealer"]} if "dealer" in since else {}
    return deal | dealer | {"tallies": [*deal["tallies"], *since["tallies"][known:]]}
