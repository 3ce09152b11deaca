"""What the pad shows besides its points."""

from typing import TYPE_CHECKING, Any

from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.rules import Names
from scorepad.games.pad.names import as_typed

if TYPE_CHECKING:
    from scorepad.games.pad.scoring import Pad


class PadDisplay(Display):
    scoring: "Pad"

    def _round_name(self, board: Board[Any]) -> str | None:
        names = Names.listed(self.scoring.rules["round_names"])
        return names[board.played] if board.played < len(names) else None

    def deal_name(self, board: Board[Any], deal: Deal | None) -> Text | None:
        name = None if deal and self.scoring.is_between_deals(deal) else self._round_name(board)
        return as_typed(name) if name else None

    def about_next_deal(self, board: Board[Any], begun: Deal | None) -> dict[str, object]:
        rules, blocks = self.scoring.rules, self.scoring.blocks
        return {
            **({"round_name": self._round_name(board)} if rules["round_names"] else {}),
            **({"out": sorted(board.out)} if blocks.out_from else {}),
            **({"counts": list(board.state.counts)} if blocks.mark_count else {}),
        }

    def side_hint(self, board: Board[Any], side: int) -> Text | None:
        blocks = self.scoring.blocks
        if side in board.out:
            return Text("out") if side in board.state.knocked_out else Text("Went home")
        if count := blocks.mark_count:
            return Text("%(count)s of %(times)s", count=board.state.counts[side], times=count.times)
        if blocks.out_from and board.totals[side] < blocks.out_from:
            return Text("%(points)s to spare", points=blocks.out_from - board.totals[side])
        return super().side_hint(board, side)
