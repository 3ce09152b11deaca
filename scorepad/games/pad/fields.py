"""The tally field of each kind of row, with what makes a deal impossible."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.engine.deal import Deal, is_open
from scorepad.engine.fields import Holders, Mark, OneOf, Points
from scorepad.engine.form.questions import Offer, Question, SideAndValue
from scorepad.games.pad.blocks import Blocks, Row

_HOLDERS = {
    "any": Holders.ANY,
    "one": Holders.ONE,
    "at_most_one": Holders.ONE_OR_NONE,
    "another": Holders.ONE,
}


@dataclass(frozen=True, eq=False, kw_only=True)
class NumberField(Points):
    row: Row
    blocks: Blocks

    def check(self, deal: Deal) -> Iterator[Problem]:
        row = self.row
        for side, tally in enumerate(deal["tallies"]):
            number = row.number_in(tally)
            has_none = not self.blocks.has_entry(tally) or self.blocks.collects(row, tally)
            if (number or not has_none) and not row.lowest <= number <= row.highest:
                yield Problem("out_of_range", self._range(), self.key, side)
        if (
            row.sum is not None
            and not is_open(deal)
            and (found := sum(self.column(deal))) != row.sum
        ):
            text = Text(
                "%(what)s: the sum is %(found)s, but should be %(due)s.",
                what=self.label,
                found=found,
                due=row.sum,
            )
            yield Problem("wrong_sum", text, self.key)

    def _range(self) -> Text:
        row, what = self.row, self.label
        if row.most is None and not row.table:
            return Text("%(what)s can’t be below %(least)s.", what=what, least=row.lowest)
        if row.least is None and not row.table:
            return Text("%(what)s can’t be above %(most)s.", what=what, most=row.highest)
        return Text(
            "%(what)s must be from %(least)s to %(most)s.",
            what=what,
            least=row.lowest,
            most=row.highest,
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkField(Mark):
    row: Row
    rival: Row | None

    def check(self, deal: Deal) -> Iterator[Problem]:
        yield from super().check(deal)
        for side in self.marked(deal):
            if self.rival and deal["tallies"][side].get(self.rival.key):
                text = Text(
                    "Nobody can have both “%(one)s” and “%(other)s”.",
                    one=self.rival.label,
                    other=self.label,
                )
                yield Problem("misplaced_mark", text, self.key, side)


@dataclass(frozen=True, eq=False, kw_only=True)
class ChoiceField(OneOf):
    row: Row

    def check(self, deal: Deal) -> Iterator[Problem]:
        return Mark(self.key, self.label, holders=Holders.ONE).check(deal)

    def question(self, name: str, sides: range) -> Question:
        offers = [Offer(key, label, {self.key: key}) for key, label in self.options.items()]
        return SideAndValue(self, name, sides, offers)

    def sample(self, sides: range, chance: Random) -> Mapping[int, object]:
        return {chance.choice(sides): chance.choice(list(self.options))}


RowField = NumberField | MarkField | ChoiceField


def field_for(row: Row, blocks: Blocks) -> RowField:
    if row.kind == "number":
        return NumberField(row.key, row.label, row=row, blocks=blocks, required=False)
    if row.kind == "mark":
        holders, rival = _HOLDERS[row.held_by], blocks.rival_of(row)
        return MarkField(row.key, row.label, row=row, holders=holders, rival=rival)
    options = {option.key: option.label for option in row.options}
    return ChoiceField(row.key, row.label, row=row, options=options)
