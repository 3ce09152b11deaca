"""Legal deals that are made up from a game's blocks: its example, and random ones."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.example import Example, Taken, counted
from scorepad.engine.fields import POINTS
from scorepad.games.pad.blocks import Blocks, Row
from scorepad.games.pad.fields import RowField

_POINTS = (12, -3, 7, 1, 9, 4, 10, 2, -1, 6, 8, 5)
_TOTALS = (20, 25, 14, 30, 11, 19, 8, 21, 27, 16, 13, 22)
_NUMBERS = (12, 8, 21, 3, 15, 6, 10, 2, 18, 7, 9, 5)
_USUAL_MOST = 30


def points_example(sides: int, deal_sum: int | None, limit: float) -> Example:
    """A later deal, to show how totals add up, or a first deal if a total would reach `limit`."""
    points = list(_POINTS[:sides])
    if deal_sum is not None:
        points[-1] = deal_sum - sum(points[:-1])
    before = _TOTALS[:sides]
    taken = [[Taken(POINTS, each)] for each in points]
    return Example(taken, None if max(before) >= limit else before)


def rows_example(
    blocks: Blocks, fields: Sequence[RowField], sides: range, target: int | None
) -> Example:
    """A first deal, in which the sides take turns at having the marks and choices."""
    held = [row.key for row in blocks.rows if row.kind != "number"]

    def holders(row: Row) -> dict[int, object]:
        return {held.index(row.key) % len(sides): row.options[0].key if row.options else True}

    def number(row: Row, side: int) -> int:
        usual = _NUMBERS[(side + blocks.rows.index(row)) % len(_NUMBERS)]
        if target and target < _USUAL_MOST:  # A deal of such a game gives only a few points.
            usual = 1 + usual % 3
        return row.lowest + (usual - row.lowest) % (row.highest - row.lowest + 1)

    tallies = _tallies(blocks, len(sides), sides, holders, number)
    return Example([_taken(fields, tally) for tally in tallies])


def _taken(fields: Sequence[RowField], tally: dict[str, Any]) -> list[Taken]:
    taken = []
    for field in (field for field in fields if field.key in tally):
        value = tally[field.key]
        if field.row.kind == "number":
            taken.append(counted(field, value))
        else:
            label = next((each.label for each in field.row.options if each.key == value), None)
            taken.append(Taken(field, value, label=label if value else Text("No points")))
    return taken


def random_deal(blocks: Blocks, sides: int, playing: Sequence[int], chance: Random) -> Deal:
    def holders(row: Row) -> dict[int, object]:
        if row.options:
            return {chance.choice(playing): chance.choice(row.options).key}
        if row.held_by == "any":
            return {side: True for side in playing if chance.random() < 0.5}
        is_held = row.held_by != "at_most_one" or chance.random() < 0.5
        return {chance.choice(playing): True} if is_held else {}

    def number(row: Row, _side: int) -> int:
        least = max(row.lowest, min(-2, row.highest))
        return chance.randint(least, min(row.highest, least + _USUAL_MOST))

    return {"tallies": _tallies(blocks, sides, playing, holders, number)}


def _tallies(
    blocks: Blocks,
    sides: int,
    playing: Sequence[int],
    holders: Callable[[Row], dict[int, object]],
    number: Callable[[Row, int], int],
) -> list[dict[str, Any]]:
    tallies: list[dict[str, Any]] = [{} for _ in range(sides)]
    for row in (row for row in blocks.rows if row.kind != "number"):
        rival = blocks.rival_of(row)
        free = [side for side in playing if not (rival and rival.key in tallies[side])] or playing
        for side, value in holders(row).items():
            tallies[side if side in free else free[0]][row.key] = value
    for row in (row for row in blocks.rows if row.kind == "number"):
        asked = [side for side in playing if not blocks.collects(row, tallies[side])]
        numbers = _adding_up(row, [number(row, side) for side in asked])
        for side, value in zip(asked, numbers, strict=True):
            tallies[side][row.key] = value
    for side in playing:
        if blocks.has_sitting_out and not tallies[side]:
            tallies[side][blocks.rows[0].key] = False
    return tallies


def _adding_up(row: Row, numbers: list[int]) -> list[int]:
    """The numbers, moved as evenly as their range allows until they have the row's sum."""
    if row.sum is None:
        return numbers
    for sharers in (range(len(numbers), 0, -1), [1] * len(numbers)):
        for side, share in enumerate(sharers):
            moved = numbers[side] + (row.sum - sum(numbers)) // share
            numbers[side] = max(row.lowest, min(row.highest, moved))
    return numbers
