"""What the pad shows besides its points."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from scorepad.core.text import Text
from scorepad.engine.deal import Board, Deal, tallies_of
from scorepad.engine.display import Display, SheetHint
from scorepad.engine.rules import Names
from scorepad.games.pad.blocks import Tally
from scorepad.games.pad.names import as_typed
from scorepad.games.pad.sentences import on_scoring

if TYPE_CHECKING:
    from scorepad.games.pad.scoring import Pad


class PadDisplay(Display):
    REMARKED_ON = ("twist", "drop", "out")

    scoring: "Pad"

    @property
    def sentences(self) -> list[list[Text]]:
        """How the game is scored, for its rules sheet."""
        return list(on_scoring(self.scoring.blocks))

    @property
    def last_name(self) -> Text | None:
        return self.scoring.blocks.last_name

    def last(self, board: Board[Any]) -> tuple[int, ...]:
        return self.scoring.last(board) if self.last_name else ()

    def _round_name(self, board: Board[Any]) -> str | None:
        names = Names.listed(self.scoring.rules["round_names"])
        dealt = board.played + board.waiting
        return names[dealt] if dealt < len(names) else None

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

    def table_hint(self, board: Board[Any]) -> Text | None:
        blocks = self.scoring.blocks
        if blocks.out_from:
            return Text("Out at %(limit)s or more", limit=blocks.out_from)
        return None if blocks.mark_count else super().table_hint(board)

    def sheet_hints(self, deal: Deal) -> Mapping[int, SheetHint]:
        """A tick for each side that has the mark that is counted."""
        if not (count := self.scoring.blocks.mark_count):
            return {}
        tick = SheetHint("✓", self.scoring.blocks.row[count.mark].label)
        return {side: tick for side, tally in enumerate(tallies_of(deal)) if tally.get(count.mark)}

    def tally_hints(self, deal: Deal) -> Mapping[int, Text]:
        held = (list(self._not_in_the_lines(tally)) for tally in tallies_of(deal))
        return {side: Text("%(value)s", value=own) for side, own in enumerate(held) if own}

    def _not_in_the_lines(self, tally: Tally) -> Iterator[Text]:
        """The marks that give no points, and the numbers that are not their own points."""
        blocks = self.scoring.blocks
        collected = blocks.collecting and blocks.collecting.number
        for row in (row for row in blocks.rows if tally.get(row.key)):
            if row.kind == "mark" and not row.points:
                yield row.label
            elif row.table or row.times != 1 or row.key == collected:
                yield Text("%(what)s: %(count)s", what=row.label, count=row.number_in(tally))
