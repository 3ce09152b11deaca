"""A match on the pad: who plays, whose total drops, who goes out or home, and who wins."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.deal import Board, Deal, missing_in, sides_in
from scorepad.engine.display import Display
from scorepad.engine.example import Example
from scorepad.engine.fields import ADJUSTMENT, POINTS, Field
from scorepad.engine.form.entries import POINTS_ONLY, Entry
from scorepad.engine.lines import Line
from scorepad.engine.rules import MATCH_TIE, TARGET, Rules
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.engine.seating import LEFT
from scorepad.engine.sums import unless_among
from scorepad.games.pad.asking import entries
from scorepad.games.pad.blocks import Blocks, Tally
from scorepad.games.pad.checks import rule_problems, sum_problems
from scorepad.games.pad.display import PadDisplay
from scorepad.games.pad.examples import points_example, random_deal, rows_example
from scorepad.games.pad.fields import RowField, field_for
from scorepad.games.pad.row_points import RowPoints
from scorepad.games.pad.rules import BLOCKS, RULES


class Progress(NamedTuple):
    """What the pad remembers between deals."""

    played: frozenset[int]  # The sides that have taken part in a deal.
    knocked_out: frozenset[int]  # The others in `Board.out` went home.
    counts: tuple[int, ...]  # By side: how often it has had the mark that is counted.
    dropped: frozenset[tuple[int, int]]  # Each side and total whose once-only drop is used.


class Pad(Scoring[Progress]):
    RULES = RULES
    OFTEN_CHANGED = ("title", "wins", "target", "deal_limit")
    BLOCKS = BLOCKS

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.rules)

    # Checking and scoring a deal

    def opening_board(self) -> Board[Progress]:
        zeros = (0,) * len(self.sides)
        return Board(zeros, Progress(frozenset(), frozenset(), zeros, frozenset()))

    def check(self, deal: Deal) -> Iterator[Problem]:
        return iter(()) if self.is_between_deals(deal) else super().check(deal)

    @property
    def counts_apart(self) -> bool:
        """False if the rows only say which one side got something, as in Euchre or President."""
        rows = self.blocks.rows
        return not rows or any(row.is_each_sides_own for row in rows)

    def sitting_out(self, deal: Deal) -> list[int]:
        if not (self.blocks.has_sitting_out or self.is_between_deals(deal)):
            return []
        return [side for side in sides_in(deal) if not self.blocks.has_entry(deal["tallies"][side])]

    def is_between_deals(self, deal: Deal) -> bool:
        if not LEFT.marked(deal) or missing_in(deal):
            return False
        return not any(map(self.blocks.has_entry, deal["tallies"]))

    def score(self, deal: Deal, board: Board[Progress]) -> DealScore[Progress]:
        playing = self._playing(deal, board)
        rows = RowPoints(self.blocks, deal["tallies"], playing)
        return self._settled(deal, board, playing, rows.lines(), list(rows.warnings()))

    def score_points_only(self, deal: Deal, board: Board[Progress]) -> DealScore[Progress]:
        playing, lines, due = self._playing(deal, board), self.no_lines(), self.rules["deal_sum"]
        for side in playing:
            if points := deal["tallies"][side].get(POINTS.key):
                lines[side].append(Line(POINTS.key, POINTS.label, points))
        warnings = [] if due is None else unless_among([due], deal, "wrong_sum")
        return self._settled(deal, board, playing, lines, warnings)

    def _playing(self, deal: Deal, board: Board[Progress]) -> list[int]:
        """The sides that score. One that has gone home still does, if it has an entry."""
        away = {*self.sitting_out(deal), *board.state.knocked_out}
        away.update(side for side in board.out if not self.blocks.has_entry(deal["tallies"][side]))
        return [side for side in self.sides if side not in away]

    def _settled(
        self,
        deal: Deal,
        board: Board[Progress],
        playing: Sequence[int],
        lines: list[list[Line]],
        warnings: list[Problem],
    ) -> DealScore[Progress]:
        """Adds what follows from the deal's points: drops, and sides that go out or home."""
        warnings += self._entries_of_the_absent(deal, board)
        progress = self._counted(deal, board.state, playing)
        knocked_out: list[int] = []
        if self.blocks.drops or self.blocks.out_from:
            progress = self._dropped(deal, board, progress, lines)
            knocked_out = self._knocked_out(deal, board, progress, lines)
            progress = progress._replace(knocked_out=progress.knocked_out.union(knocked_out))
        gone = [*board.out, *knocked_out]
        leaving = [side for side in LEFT.marked(deal) if side not in gone]
        if len(leaving) + len(gone) == len(self.sides):
            text = Text("Everyone can’t go home. End the match from its menu instead.")
            warnings.append(Problem("everyone_left", text, LEFT.key))
            leaving = []
        for side in leaving:
            lines[side].append(Line(LEFT.key, Text("Went home"), 0))
        lasted = board.played if self.is_between_deals(deal) else board.played + 1
        out = {**board.out, **dict.fromkeys(knocked_out + leaving, lasted)}
        return DealScore(lines, board._replace(state=progress, out=out), warnings)

    def _entries_of_the_absent(self, deal: Deal, board: Board[Progress]) -> Iterator[Problem]:
        for side in sorted(board.out):
            if not self.blocks.has_entry(deal["tallies"][side]):
                continue
            if side in board.state.knocked_out:
                text = Text("%(who)s was out before this deal, and stays out.", who=Who(side))
                yield Problem("already_out", text, None, side)
            else:
                text = Text("%(who)s has gone home, but has points in this deal.", who=Who(side))
                yield Problem("gone_home", text, POINTS.key, side)

    def _counted(self, deal: Deal, progress: Progress, playing: Sequence[int]) -> Progress:
        """The progress with this deal's players and counted marks added."""
        counts = list(progress.counts)
        if count := self.blocks.mark_count:
            for side in playing:
                counts[side] += 1 if deal["tallies"][side].get(count.mark) else 0
        played = progress.played.union(playing)
        return Progress(played, progress.knocked_out, tuple(counts), progress.dropped)

    def _totals(self, deal: Deal, board: Board[Progress], lines: list[list[Line]]) -> list[int]:
        """The totals with these lines, and with the adjustments that the replay will add."""
        parts = zip(board.totals, ADJUSTMENT.column(deal), lines, strict=True)
        return [total + more + sum(line.points for line in own) for total, more, own in parts]

    def _dropped(
        self, deal: Deal, board: Board[Progress], progress: Progress, lines: list[list[Line]]
    ) -> Progress:
        """Adds a line for each total that lands exactly on a drop in this deal."""
        used = set(progress.dropped)
        for side, total in enumerate(self._totals(deal, board, lines)):
            drop = next((each for each in self.blocks.drops if each.at == total), None)
            has_landed = total != board.totals[side] and side not in progress.knocked_out
            if drop and has_landed and (side, total) not in used:
                label = Text("Exactly %(at)s drops to %(to)s", at=drop.at, to=drop.to)
                lines[side].append(Line("drop", label, drop.to - drop.at))
                used.update([(side, total)] if drop.once else [])
        return progress._replace(dropped=frozenset(used))

    def _knocked_out(
        self, deal: Deal, board: Board[Progress], progress: Progress, lines: list[list[Line]]
    ) -> list[int]:
        """Adds a line for each side that goes out. If that would be everyone, the lowest stay."""
        if not (limit := self.blocks.out_from):
            return []
        totals = self._totals(deal, board, lines)
        still_in = sorted(progress.played.difference(board.out))
        over = [side for side in still_in if totals[side] >= limit]
        if over == still_in:
            over = [side for side in over if any(totals[other] < totals[side] for other in over)]
        for side in over:
            lines[side].append(Line("out", Text("Out at %(limit)s or more", limit=limit), 0))
        return over

    # Ending the match

    @property
    def lowest_wins(self) -> bool:
        return bool(self.rules["wins"] == "lowest")

    @property
    def ends_by_itself(self) -> bool:
        return super().ends_by_itself or bool(self.blocks.out_from or self.blocks.mark_count)

    def strength(self, board: Board[Progress], side: int) -> tuple[float, ...]:
        lasted, count = board.out.get(side, math.inf), self.blocks.mark_count
        marks = min(board.state.counts[side], count.times) if count else 0
        return side in board.state.played, lasted, marks, *super().strength(board, side)

    def best(self, board: Board[Progress], among: Sequence[int]) -> tuple[int, ...]:
        """The best sides that have played and are still in. There may be none."""
        best = super().best(board, among)
        if not board.played:  # Only the final totals are known.
            return best
        return tuple(side for side in best if side in board.state.played and side not in board.out)

    def last(self, board: Board[Progress]) -> tuple[int, ...]:
        """The worst of the sides that have played and not gone home. Empty if all are level."""
        played = sorted(board.state.played) if board.played else self.sides
        among = [s for s in played if s not in board.out or s in board.state.knocked_out]
        strengths = [self.strength(board, side) for side in among]
        worst = [side for side in among if self.strength(board, side) == min(strengths)]
        return () if len(worst) == len(among) else tuple(worst)

    def verdict(self, deal: Deal, board: Board[Progress]) -> Verdict | None:
        if not (still_in := sorted(board.state.played.difference(board.out))):
            return None
        limit, count = self.blocks.out_from, self.blocks.mark_count
        if limit and all(board.totals[side] >= limit for side in still_in):
            reason = Text("Everyone reached %(limit)s, so the lowest total wins.", limit=limit)
            return Verdict(tuple(still_in), reason)
        if limit and len(still_in) == 1 < len(board.state.played):
            return Verdict(tuple(still_in), Text("Everyone else is out."))
        if count and (done := [s for s in still_in if board.state.counts[s] >= count.times]):
            reason = Text(
                "%(mark)s: %(who)s got to %(times)s.",
                mark=self.blocks.row[count.mark].label,
                who=Who(*done),
                times=count.times,
            )
            return self.best_wins(done, reason, deal, board)
        return super().verdict(deal, board)

    # Entering a deal

    @cached_property
    def row_fields(self) -> tuple[RowField, ...]:
        return tuple(field_for(row, self.blocks) for row in self.blocks.rows)

    @property
    def items(self) -> tuple[Field, ...]:
        return (*self.row_fields, LEFT)

    @property
    def extras(self) -> tuple[Field, ...]:
        return (LEFT, ADJUSTMENT)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return self.entries_for(self.opening_board(), None)

    def entries_for(self, board: Board[Progress], begun: Deal | None) -> tuple[Entry, ...]:
        return entries(self.blocks, frozenset(board.out), self.rules["deal_sum"])

    def item_entries(self) -> Iterator[Entry]:
        return iter(self.entries[:-1])

    @cached_property
    def meaningful_zeros(self) -> frozenset[str]:
        return frozenset([POINTS.key, *self.blocks.row])

    def telling_zeros(self, tally: Tally) -> dict[str, Any]:
        """A zero in any row shows that the side played, and counts as a zero in the first."""
        zeros = {POINTS.key: tally[POINTS.key]} if POINTS.key in tally else {}
        if self.blocks.has_sitting_out and self.blocks.has_rows(tally):
            first = self.blocks.rows[0].key
            zeros[first] = tally.get(first) or 0
        return zeros

    def points_only_tally(self, tally: Tally, lines: Sequence[Line]) -> dict[str, Any]:
        """Keeps sitting out and going home. It leaves out a drop, which a replay adds again."""
        kept = {LEFT.key: True} if tally.get(LEFT.key) else {}
        scored = [line for line in lines if line.item not in ("drop", LEFT.key)]
        if not (scored or self.blocks.has_entry(tally)):
            return kept
        return super().points_only_tally(tally, scored) | kept

    # House rules

    @classmethod
    def rule_errors(cls, rules: Rules) -> Sequence[Problem]:
        return rule_problems(rules)

    def rule_conflicts(self) -> Iterator[Problem]:
        yield from rule_problems(self.rules)
        if len(self.sides) > 1:  # Rules that are saved for any table are tried on the smallest.
            yield from sum_problems(self.blocks, len(self.sides))

    def idle_rules(self) -> Iterator[str]:
        if len(self.sides) == 1 or not (self.target or self.deal_limit or self.blocks.mark_count):
            yield MATCH_TIE.key
        if self.blocks.out_from or self.blocks.mark_count:
            yield TARGET.key

    # Showing the game

    def example(self) -> Example:
        if self.blocks.rows:
            return rows_example(self.blocks, self.row_fields, self.sides, self.target)
        limit = 0 if self.deal_limit == 1 else self.target or self.blocks.out_from or math.inf
        return points_example(len(self.sides), self.rules["deal_sum"], limit)

    def simulated_deal(self, entry: Entry, board: Board[Progress], chance: Random) -> Deal | None:
        playing = [side for side in self.sides if side not in board.out]
        if entry.key != POINTS_ONLY.key:
            return random_deal(self.blocks, len(self.sides), playing, chance)
        points = POINTS.sample(self.sides, chance)
        return {"tallies": [{POINTS.key: points[s]} if s in playing else {} for s in self.sides]}

    @property
    def display(self) -> Display:
        return PadDisplay(self)
