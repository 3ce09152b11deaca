"""What makes a game's blocks unusable together. Each problem's field is the path to its block."""

from collections.abc import Iterator, Sequence

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.core.values import fold_name, tidy_name
from scorepad.engine.rules import Rules
from scorepad.games.pad.blocks import Blocks, Option, Row, Twist
from scorepad.games.pad.names import NAMES
from scorepad.games.pad.rules import MAX_FACTOR

MOST_SIDES = 12
# The pad's own tally keys, the API's key for a tally's side, and the items of the pad's lines.
RESERVED = ("points", "adjustment", "left", "side", "twist", "collected", "drop", "out")


def rule_problems(rules: Rules) -> list[Problem]:
    """The problems in rules that have the right shape. They don't depend on who is playing."""
    blocks = Blocks(rules)
    found = [
        *_naming(blocks.rows, "rows"),
        *_rows(blocks),
        *_twists(blocks),
        *_collecting(blocks),
        *_drops(blocks),
        *_endings(blocks, rules),
        *_last_name(blocks, rules),
    ]
    return found or list(_unreachable(blocks, rules))


def sum_problems(blocks: Blocks, sides: int) -> Iterator[Problem]:
    """Yields a problem for each sum that this many sides can't make."""
    for index, row in enumerate(blocks.rows):
        if not _can_add_up(row, [sides]):
            text = Text(
                "%(what)s: %(sides)s sides can’t add up to %(sum)s.",
                what=row.label,
                sides=sides,
                sum=row.sum,
            )
            yield _contradiction(f"rows.{index}.sum", text)


def _contradiction(path: str, text: Text) -> Problem:
    return Problem("contradiction", text, path)


def _naming(named: Sequence[Row | Option], path: str) -> Iterator[Problem]:
    keys: set[str] = set()
    names: set[str] = set()
    for index, each in enumerate(named):
        ours = NAMES[each.key].message if each.key in NAMES else ""
        name = fold_name(ours if each.name is None else each.name)
        if each.key in keys:
            text = Text("The key “%(key)s” is used twice.", key=each.key)
            yield _contradiction(f"{path}.{index}.key", text)
        elif not name:
            yield Problem("invalid_name", Text("Type a name."), f"{path}.{index}.name")
        elif name in names:
            text = Text("The name “%(name)s” is used twice.", name=each.label)
            yield _contradiction(f"{path}.{index}.name", text)
        keys.add(each.key)
        names.add(name)


def _rows(blocks: Blocks) -> Iterator[Problem]:
    for index, row in enumerate(blocks.rows):
        path = f"rows.{index}"
        if row.key in RESERVED:
            text = Text("The pad uses the key “%(key)s” itself. Choose another.", key=row.key)
            yield Problem("reserved_key", text, f"{path}.key")
        yield from _naming(row.options, f"{path}.options")
        if row.held_by == "another" and not blocks.rival_of(row):
            text = Text("This needs a mark for one player above it.")
            yield _contradiction(f"{path}.held_by", text)
        if row.table and row.times != 1:
            text = Text("A number is either multiplied or looked up in a list, not both.")
            yield _contradiction(f"{path}.table", text)
        if row.table and max(row.least or 0, row.most or 0) >= len(row.table):
            text = Text("The list has points only up to %(most)s.", most=len(row.table) - 1)
            yield _contradiction(f"{path}.table", text)
        elif row.lowest > row.highest:
            yield _contradiction(f"{path}.most", Text("The most can’t be less than the least."))
        elif not _can_add_up(row, range(1, MOST_SIDES + 1)):
            text = Text("Numbers in this range can’t add up to %(sum)s.", sum=row.sum)
            yield _contradiction(f"{path}.sum", text)


def _can_add_up(row: Row, sides: Sequence[int]) -> bool:
    return row.sum is None or any(n * row.lowest <= row.sum <= n * row.highest for n in sides)


def _reference(blocks: Blocks, key: str, kind: str, path: str) -> Iterator[Problem]:
    if key not in blocks.row or blocks.row[key].kind != kind:
        text = Text("The mark that this uses is gone. Choose another.")
        if kind == "number":
            text = Text("The number that this uses is gone. Choose another.")
        yield Problem("row_gone", text, f"{path}.{kind}")


def _twists(blocks: Blocks) -> Iterator[Problem]:
    factors = {row.key: max(1, abs(row.times)) for row in blocks.rows}
    for index, twist in enumerate(blocks.twists):
        path = f"twists.{index}"
        yield from _reference(blocks, twist.mark, "mark", path)
        yield from _reference(blocks, twist.number, "number", path)
        if (twist.times, twist.plus) == (1, 0):
            yield _contradiction(path, Text("This changes nothing. Multiply or add something."))
        before = factors.get(twist.number, 1)
        factors[twist.number] = before * max(1, abs(twist.times))
        if before <= MAX_FACTOR < factors[twist.number]:
            text = Text("A number can be multiplied by at most %(most)s in all.", most=MAX_FACTOR)
            yield _contradiction(f"{path}.times", text)


def _collecting(blocks: Blocks) -> Iterator[Problem]:
    if not (collecting := blocks.collecting):
        return
    gone = [
        *_reference(blocks, collecting.mark, "mark", "collecting"),
        *_reference(blocks, collecting.number, "number", "collecting"),
    ]
    yield from gone
    if not gone and (mark := blocks.row[collecting.mark]).held_by == "any":
        text = Text("Only one side can collect, but several can have “%(mark)s”.", mark=mark.label)
        yield _contradiction("collecting.mark", text)
    if not gone and blocks.row[collecting.number].sum is not None:
        text = Text("A number that is collected can’t have a fixed sum.")
        yield _contradiction("collecting.number", text)


def _drops(blocks: Blocks) -> Iterator[Problem]:
    for index, drop in enumerate(blocks.drops):
        if drop.to >= drop.at:
            text = Text("Choose a number below %(at)s.", at=drop.at)
            yield _contradiction(f"drops.{index}.to", text)
        if any(earlier.at == drop.at for earlier in blocks.drops[:index]):
            text = Text("There is already a drop at %(at)s.", at=drop.at)
            yield _contradiction(f"drops.{index}.at", text)


def _endings(blocks: Blocks, rules: Rules) -> Iterator[Problem]:
    count, deals = blocks.mark_count, rules["deal_limit"]
    if blocks.out_from and rules["wins"] != "lowest":
        text = Text("A high total puts a side out, so the lowest total must win.")
        yield _contradiction("out_from", text)
    if rules["target"] and blocks.out_from:
        text = Text("The last one in wins this game, so it can’t have a target too.")
        yield _contradiction("target", text)
    elif rules["target"] and count:
        text = Text("A count of marks ends this game, so it can’t have a target too.")
        yield _contradiction("target", text)
    if count:
        yield from _reference(blocks, count.mark, "mark", "mark_count")
    if count and deals and deals < count.times:
        text = Text(
            "Nobody can have a mark %(times)s times if the match ends after deal %(deals)s.",
            times=count.times,
            deals=deals,
        )
        yield _contradiction("mark_count.times", text)


def _last_name(blocks: Blocks, rules: Rules) -> Iterator[Problem]:
    if (given := rules["last_name"]) is None:
        return
    if not blocks.last_name or (given.get("name") and not tidy_name(given["name"])):
        yield Problem("invalid_name", Text("Type a name."), "last_name.name")


def _unreachable(blocks: Blocks, rules: Rules) -> Iterator[Problem]:
    """Yields a problem if the rows can never take a total to where the match ends."""
    path = "out_from" if blocks.out_from else "target"
    if not (blocks.rows and (limit := rules[path])):
        return
    most = sum(_most_from(row, blocks) for row in blocks.rows)
    if most <= 0:
        text = Text("Nothing gives plus points, so no total can reach %(limit)s.", limit=limit)
        yield Problem("never_ends", text, path)
    for index, drop in enumerate(blocks.drops):
        if most == 1 and not drop.once and 0 < drop.at <= limit:
            text = Text(
                "Totals rise by 1 at a time and always drop here, so none can reach %(limit)s.",
                limit=limit,
            )
            yield Problem("never_ends", text, f"drops.{index}")


def _most_from(row: Row, blocks: Blocks) -> int:
    """An upper limit to the points that one side can get from the row in a deal."""
    if row.kind != "number":
        return max(0, row.points, *[option.points for option in row.options])
    ends = [row.worth(row.lowest), row.worth(row.highest)]
    ends += row.table[row.lowest : row.highest + 1]
    twists = blocks.twists_of(row)
    low, high = _span([0, *ends], twists)
    if not (blocks.collecting and blocks.collecting.number == row.key):
        return high
    _, collected = _span([low * (MOST_SIDES - 1), high * (MOST_SIDES - 1)], twists)
    return max(collected, -low) if blocks.collecting.others_get == "minus" else collected


def _span(points: list[int], twists: Sequence[Twist]) -> tuple[int, int]:
    """The least and the most that the points can become, whichever of the twists apply."""
    for twist in twists:
        ends = [min(points), max(points)]
        points = [*ends, *map(twist.applied_to, ends)]
    return min(points), max(points)
