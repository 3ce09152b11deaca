"""What a deal's rows give each side, line by line, with the twists and the collecting."""

from collections.abc import Iterator, Sequence

from scorepad.core.problems import Problem
from scorepad.core.text import Text, Who
from scorepad.engine.lines import Line
from scorepad.games.pad.blocks import Blocks, Row, Tally, Twist


class RowPoints:
    """The rows of one deal. Only the sides in `playing` score, but any side can hold a mark."""

    def __init__(self, blocks: Blocks, tallies: Sequence[Tally], playing: Sequence[int]) -> None:
        self.blocks, self.tallies, self.playing = blocks, tallies, playing

    def lines(self) -> list[list[Line]]:
        lines: list[list[Line]] = [[] for _ in self.tallies]
        for row in self.blocks.rows:
            by_side = self._numbers(row) if row.kind == "number" else self._marks_or_choice(row)
            for side, own in by_side.items():
                lines[side] += [line for line in own if line.points]
        return lines

    def warnings(self) -> Iterator[Problem]:
        if not self.blocks.collecting:
            return
        row = self.blocks.row[self.blocks.collecting.number]
        for side in self.playing:
            if self.blocks.collects(row, self.tallies[side]) and row.number_in(self.tallies[side]):
                text = Text(
                    "%(who)s gets the others’ points, so their own “%(what)s” doesn’t count.",
                    who=Who(side),
                    what=row.label,
                )
                yield Problem("collector_has_number", text, row.key, side)

    def _marks_or_choice(self, row: Row) -> dict[int, list[Line]]:
        labels = {option.key: option.label for option in row.options}
        held = [(side, self.tallies[side].get(row.key)) for side in self.playing]
        return {
            side: [Line(row.key, labels.get(value, row.label), row.worth(value))]
            for side, value in held
            if value
        }

    def _numbers(self, row: Row) -> dict[int, list[Line]]:
        twists = [(each, self._twisted_sides(each, row)) for each in self.blocks.twists_of(row)]
        collectors = [s for s in self.playing if self.blocks.collects(row, self.tallies[s])]
        own = {}
        for side in (side for side in self.playing if side not in collectors):
            first = Line(row.key, row.label, row.worth(row.number_in(self.tallies[side])))
            own[side] = self._with_twists(first, [each for each, sides in twists if side in sides])
        collecting = self.blocks.collecting
        if not (collecting and collecting.number == row.key):
            return own
        label = Text("%(what)s, from the others", what=row.label)
        first = Line("collected", label, sum(line.points for each in own.values() for line in each))
        paid = own if collecting.others_get == "minus" else {}
        lines = {side: [_negated(line) for line in each] for side, each in paid.items()}
        for side in collectors:
            lines[side] = self._with_twists(first, [each for each, at in twists if side in at])
        return lines

    def _with_twists(self, first: Line, twists: Sequence[Twist]) -> list[Line]:
        """The line, and then one for the difference that each twist makes."""
        lines, points = [first], first.points
        for twist in twists:
            twisted = twist.applied_to(points)
            lines.append(Line("twist", _explained(twist, self.blocks), twisted - points))
            points = twisted
        return lines

    def _twisted_sides(self, twist: Twist, row: Row) -> list[int]:
        numbers = [row.number_in(tally) for tally in self.tallies]
        holders = [side for side, tally in enumerate(self.tallies) if tally.get(twist.mark)]
        sides = [side for side in holders if self._is_due(twist, numbers, side)]
        if sides and twist.whose == "others":
            sides = [side for side in self.playing if side not in holders]
        return [side for side in sides if numbers[side] >= 0 or not twist.spares_negative]

    def _is_due(self, twist: Twist, numbers: Sequence[int], holder: int) -> bool:
        others = [numbers[side] for side in self.playing if side != holder]
        is_lowest = all(numbers[holder] <= other for other in others)
        is_alone_lowest = is_lowest and numbers[holder] not in others
        return {
            "always": True,
            "lowest": is_lowest,
            "alone_lowest": is_alone_lowest,
            "not_lowest": not is_lowest,
            "not_alone_lowest": not is_alone_lowest,
        }[twist.when]


def _negated(line: Line) -> Line:
    return line._replace(points=-line.points)


def _explained(twist: Twist, blocks: Blocks) -> Text:
    """A twist's line, such as "Ended the round, not alone lowest: Cards × 2"."""
    mark = blocks.row[twist.mark].label
    if twist.whose == "others":
        mark = Text("%(mark)s (someone else)", mark=mark)
    why = {
        "always": mark,
        "lowest": Text("%(mark)s, lowest", mark=mark),
        "alone_lowest": Text("%(mark)s, alone lowest", mark=mark),
        "not_lowest": Text("%(mark)s, not lowest", mark=mark),
        "not_alone_lowest": Text("%(mark)s, not alone lowest", mark=mark),
    }[twist.when]
    what = blocks.row[twist.number].label
    return Text("%(why)s: %(what)s %(change)s", why=why, what=what, change=twist.in_signs)
