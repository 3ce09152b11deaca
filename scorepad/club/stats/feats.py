"""What one match has to offer the records."""

from collections.abc import Iterator
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import is_open
from scorepad.engine.fields.points import is_points_only
from scorepad.engine.records import Record, Span
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet

COMEBACK = Record(Text("Biggest comeback"), "comeback", span=Span.MATCH)


class Feat(NamedTuple):
    record: Record
    value: int
    side: int
    came_from: tuple[int, int] | None = None  # A comeback's low point: own total, and the leader's.


def feats_of(scoresheet: Scoresheet, result: Result) -> list[Feat]:
    """The match's best for each record; for one over a career, each side's share."""
    if not (result.winners and scoresheet.is_scored):
        return []
    feats = []
    for record in scoresheet.game.records:
        tries = list(_tries(record, scoresheet, result))
        feats += tries if record.span is Span.CAREER else _first_of_the_best(tries)
    feats += _first_of_the_best(list(_comebacks(scoresheet, result)))
    return [feat for feat in feats if feat.value > 0]


def _first_of_the_best(feats: list[Feat]) -> list[Feat]:
    return [max(feats, key=lambda feat: feat.value)] if feats else []


def _tries(record: Record, scoresheet: Scoresheet, result: Result) -> Iterator[Feat]:
    scoring = scoresheet.scoring
    asked = {field.key for entry in scoring.entries for field in entry.fields}
    if record.field and record.field not in asked:
        return  # What the rules don't score was never checked.
    counted = [deal for deal in result.deals if deal.counted]
    if record.span is Span.DEAL:
        for deal in counted:
            yield from (Feat(record, _figure(record, deal, side), side) for side in scoring.sides)
    elif record.field or record.measure:
        for side in scoring.sides:
            yield Feat(record, sum(_figure(record, deal, side) for deal in counted), side)
    else:
        yield from (Feat(record, total, side) for side, total in enumerate(result.totals))


def _figure(record: Record, deal: ScoredDeal, side: int) -> int:
    entered = deal.entered
    if record.measure:
        return 0 if is_open(entered) or is_points_only(entered) else record.measure(entered, side)
    return int(entered["tallies"][side].get(record.field, 0)) if record.field else deal.points[side]


def _comebacks(scoresheet: Scoresheet, result: Result) -> Iterator[Feat]:
    scoring = scoresheet.scoring
    arrived: set[int] = set()
    for deal in (deal for deal in result.deals if deal.counted):
        # A side isn't in the race before its first deal, or once it is out.
        arrived |= set(scoring.sides) - set(scoring.sitting_out(deal.entered))
        racing = arrived - {*deal.board_before.out, *deal.put_out}
        totals = [deal.totals[side] for side in racing]
        for side in sorted(racing.intersection(result.winners)):
            if deal.number < result.board.played:
                total = deal.totals[side]
                leading = min(totals) if scoring.lowest_wins else max(totals)
                yield Feat(COMEBACK, abs(leading - total), side, (total, leading))
