"""Kasino's prizes for most cards, most spades and sweeps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields import Field, Mark, Supply
from scorepad.engine.lines import Line
from scorepad.engine.rules import Rules


@dataclass(frozen=True)
class Majority:
    """A prize for having most of something. It is entered as a mark, or by counting the cards."""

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


def award_sweeps(
    lines: list[list[Line]], field: Field, deal: Deal, rules: Rules, totals: Sequence[int]
) -> None:
    """Adds the lines for sweeps, given the `totals` before the deal.

    Sweeps that score nothing get a line that says why.
    """
    if not rules["sweep_points"]:
        return
    sweeps, cap = field.column(deal), rules["sweep_cap"]
    cancelled = min(sweeps) if rules["sweeps_cancel"] else 0
    for side, made in enumerate(sweeps):
        if not made:
            continue
        total = max(totals) if rules["sweep_cap_scope"] == "table" else totals[side]
        if cap is not None and total >= cap:
            line = Line(field.key, Text("Sweeps don’t count from a total of %(cap)s", cap=cap), 0)
        elif made == cancelled:
            line = Line(field.key, Text("Sweeps cancel out"), 0)
        else:
            line = Line(field.key, field.label, (made - cancelled) * rules["sweep_points"])
        lines[side].append(line)


def idle_sweep_rules(rules: Rules, sides: int) -> Iterator[str]:
    """Yields the sweep rules that have no effect.

    A cap at or above the target can only apply in an extra deal after a tie.
    """
    if rules["sweep_cap"] and rules["target"] and rules["sweep_cap"] >= rules["target"]:
        if rules["match_tie"] == "shared":
            yield "sweep_cap"
        if sides == 2:  # They are level, so the cap stops both or neither.
            yield "sweep_cap_scope"
