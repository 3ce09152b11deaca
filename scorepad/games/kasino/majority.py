"""A prize for taking most of something, entered either by a mark or by counting."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.counts import Supply
from scorepad.engine.fields.marks import Mark


@dataclass(frozen=True)
class Majority:
    mark: Mark
    supply: Supply
    points: int
    when_tied: str

    def is_counted(self, deal: Deal) -> bool:
        return any(self.supply.column(deal))

    def leaders(self, deal: Deal) -> list[int]:
        if not self.is_counted(deal):
            return self.mark.marked(deal)
        counts = self.supply.column(deal)
        return [side for side, count in enumerate(counts) if count == max(counts)]

    def check(self, deal: Deal) -> Iterator[Problem]:
        marked = self.mark.marked(deal)
        sides = len(deal["tallies"])
        if self.is_counted(deal):
            yield from self.supply.check(deal)
            if marked and marked != self.leaders(deal):
                text = Text("%(prize)s: the mark and the count disagree.", prize=self.mark.label)
                yield Problem("mark_against_count", text, self.mark.key)
        elif self.supply.total % sides and (len(marked) == sides or (sides == 2 and not marked)):
            text = Text(
                "%(what)s can’t be level: the pack has %(total)s. Count them again.",
                what=self.supply.what,
                total=self.supply.total,
            )
            yield Problem("impossible_tie", text, self.mark.key)

    def pay_out(self, deal: Deal, carried: int) -> tuple[list[int], int]:
        """Each side's points, and what is carried over to the next deal."""
        leaders = self.leaders(deal)
        prize = self.points + carried
        shared = len(leaders) == 1 or (leaders and self.when_tied == "split")
        share = prize // len(leaders) if shared else 0
        points = [share if side in leaders else 0 for side in range(len(deal["tallies"]))]
        return points, prize if not shared and self.when_tied == "carry" else 0
