"""What a game shows besides its points. Nothing here changes a score."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.rules import Rule

if TYPE_CHECKING:
    from scorepad.engine.scoring import Scoring


class SheetHint(NamedTuple):
    """A few characters beside a side's points on the score sheet, such as its bid."""

    shown: str
    spoken: Text  # For screen readers.
    blot: bool = False  # A missed bid is drawn in a blot of ink.


class Display:
    """The usual hints. A game with more to show returns a subclass from `Scoring.display`."""

    # The `item` of each kind of `Line` that is named in a deal's row on the score sheet.
    REMARKED_ON: ClassVar[tuple[str, ...]] = ()

    def __init__(self, scoring: "Scoring[Any]") -> None:
        self.scoring = scoring

    def side_hint(self, board: Board[Any], side: int) -> Text | None:
        """A few words under a side's total."""
        target = self.scoring.target
        if target is None or board.totals[side] >= target:
            return None
        left = target - board.totals[side]
        if self.scoring.lowest_wins:  # The target is then a limit to stay under.
            return Text("%(points)s to spare", points=left)
        return Text("%(points)s to go", points=left)

    def table_hint(self, board: Board[Any]) -> Text | None:
        """A line about the whole table, such as what is in the pot."""
        return Text("The lowest total wins.") if self.scoring.lowest_wins else None

    def closing_hint(self, board: Board[Any]) -> Text | None:
        """What happens to anything that was still at stake when the match was won."""
        return None

    @property
    def last_name(self) -> Text | None:
        """What whoever comes last is called, in a game whose result names them."""
        return None

    def last(self, board: Board[Any]) -> tuple[int, ...]:
        """The sides that get `last_name`."""
        return ()

    def deal_name(self, board: Board[Any], deal: Deal | None) -> Text | None:
        """The name of the deal after `board`, such as its contract. `deal` is None if unplayed."""
        return None

    def deal_hint(self, deal: Deal, board: Board[Any]) -> Text | None:
        """Why the deal after `board` doesn't score as one would expect."""
        return None

    def tally_hints(self, deal: Deal) -> Mapping[int, Text]:
        """What each side entered and what that is worth, where the deal's lines don't show it."""
        return {}

    def sheet_hints(self, deal: Deal) -> Mapping[int, SheetHint]:
        """What each side's cell on the score sheet shows besides the points."""
        return {}

    def used_up(self, board: Board[Any]) -> tuple[frozenset[str], ...]:
        """The once-only choices that each side has made, such as Yatzy's filled boxes."""
        return ()

    def explanation(self, rule: Rule) -> Text:
        """The rules sheet's words for a switch that is on. Other rules may change them."""
        return rule.explanation

    def about_next_deal(self, board: Board[Any], begun: Deal | None) -> dict[str, object]:
        """The keys that the game adds to `next` in a result's JSON."""
        return {}
