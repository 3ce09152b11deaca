"""A game's blocks as sentences for its rules sheet."""

from collections.abc import Iterator

from scorepad.core.text import Text
from scorepad.engine.lines import worth
from scorepad.games.pad.blocks import Blocks, Collecting, Drop, Row, Twist

_WHEN = {
    "lowest": Text("and the lowest number (alone or tied)"),
    "alone_lowest": Text("and a lower number than everyone else"),
    "not_lowest": Text("but not the lowest number"),
    "not_alone_lowest": Text("but not a lower number than everyone else"),
}


def on_scoring(blocks: Blocks) -> Iterator[list[Text]]:
    """The sentences for each block, in the order of scoring."""
    collecting = blocks.collecting
    numbers = [row for row in blocks.rows if row.kind == "number"]
    for row in numbers:
        alike = [each for each in numbers if _counting(each) == _counting(row)]
        if row is alike[0]:
            yield list(_number(row, [_quoted(each) for each in alike]))
        yield from (list(_twist(each, blocks)) for each in blocks.twists_of(row))
        if collecting and collecting.number == row.key:
            yield list(_collecting(collecting, blocks))
    for row in blocks.rows:
        if row.options:
            yield [_choice(row)]
        elif row.points:
            yield [Text("“%(what)s” gives %(points)s.", what=row.label, points=worth(row.points))]
    if not blocks.rows:
        yield [Text("Everyone’s points are entered after each deal, and added up.")]
    yield from ([_drop(drop)] for drop in blocks.drops)


def _quoted(row: Row) -> Text:
    return Text("“%(mark)s”", mark=row.label)


def _counting(row: Row) -> object:
    """A key that is equal for rows with the same table of points, which share a sentence."""
    return (list(row.table), row.sum) if row.table else row.key


def _number(row: Row, alike: list[Text]) -> Iterator[Text]:
    if row.table:
        yield Text(
            "The points for %(what)s from 0 to %(most)s: %(points)s.",
            what=alike,
            most=len(row.table) - 1,
            points=list(row.table),
        )
    elif row.times == 1:
        yield Text("The number under “%(what)s” counts as points.", what=row.label)
    else:
        yield Text("“%(what)s” gives %(points)s each.", what=row.label, points=worth(row.times))
    if row.sum is not None:
        yield Text("The sides have %(sum)s in all.", sum=row.sum)


def _twist(twist: Twist, blocks: Blocks) -> Iterator[Text]:
    has = _quoted(blocks.row[twist.mark])
    if twist.when != "always":
        has = Text("%(mark)s %(condition)s", mark=has, condition=_WHEN[twist.when])
    gets = _twisted(twist, blocks.row[twist.number].label)
    if twist.whose == "others":
        yield Text("When someone has %(mark)s, the others get %(gets)s.", mark=has, gets=gets)
    else:
        yield Text("Whoever has %(mark)s gets %(gets)s.", mark=has, gets=gets)
    if twist.spares_negative:
        yield Text("A number below 0 stays as it is.")


def _twisted(twist: Twist, number: Text) -> Text:
    if not twist.times:
        return Text("%(points)s for “%(what)s”", points=worth(twist.plus), what=number)
    return Text("“%(what)s” %(change)s", what=number, change=twist.in_signs)


def _collecting(collecting: Collecting, blocks: Blocks) -> Iterator[Text]:
    mark, what = blocks.row[collecting.mark].label, blocks.row[collecting.number].label
    yield Text("Whoever has “%(mark)s” gets the others’ “%(what)s”.", mark=mark, what=what)
    if collecting.others_get == "minus":
        yield Text("The others get minus their own.")
    else:
        yield Text("The others get 0 for theirs.")


def _choice(row: Row) -> Text:
    options = [
        Text("“%(what)s” gives %(points)s", what=each.label, points=each.points)
        for each in row.options
    ]
    return Text("One side scores in each deal: %(options)s.", options=options)


def _drop(drop: Drop) -> Text:
    at, to = drop.at, drop.to
    if drop.once:
        return Text("A total of exactly %(at)s drops to %(to)s, once for each side.", at=at, to=to)
    return Text("A total of exactly %(at)s drops to %(to)s, every time.", at=at, to=to)
