"""Finding a match's feats: the figures in it that could set one of the group's records."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scorepad.core.text import Text
from scorepad.engine.deal import is_open
from scorepad.engine.fields import is_points_only
from scorepad.engine.game import Record, Span
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.scoring import Scoring

COMEBACK = Record(Text("Biggest comeback"), "comeback", span=Span.MATCH)


class Feat(NamedTuple):
    record: Record
    value: int
    side: int
    came_from: tuple[int, int] | None = None  # A comeback's low point: own total, and the leader's.


def feats_of(scoresheet: Scoresheet, result: Result) -> list[Feat]:
    """The match's best figure for each record. For a career record, every side's figure."""
    if not (result.winners and scoresheet.is_scored):
        return []
    feats = []
    for record in scoresheet.game.records:
        candidates = list(_candidates(record, scoresheet, result))
        feats += candidates if record.span is Span.CAREER else _the_best(candidates)
    feats += _the_best(list(_comebacks(scoresheet, result)))
    return [feat for feat in feats if feat.value > 0]


def stored_feats(scoresheet: Scoresheet, result: Result) -> list[list[Any]] | None:
    """The feats as `Match.feats` stores them, with each record's key in place of the record."""
    return [[feat.record.key, *feat[1:]] for feat in feats_of(scoresheet, result)] or None


def _the_best(feats: list[Feat]) -> list[Feat]:
    """Return the best feat, once for each side that reached it."""
    best = max((feat.value for feat in feats), default=0)
    by_side: dict[int, Feat] = {}
    for feat in feats:
        if feat.value == best:
            by_side.setdefault(feat.side, feat)
    return list(by_side.values())


def _candidates(record: Record, scoresheet: Scoresheet, result: Result) -> Iterator[Feat]:
    scoring = scoresheet.scoring
    asked = {field.key for entry in scoring.entries for field in entry.fields}
    if record.field and record.field not in asked:
        return  # What the rules don't score was never checked.
    counted = [deal for deal in result.deals if deal.counted]
    rows = [_figures(record, scoring, deal) for deal in counted]
    if record.span is not Span.DEAL:
        is_of_points = not (record.field or record.measure)
        rows = [result.totals if is_of_points else [sum(each) for each in zip(*rows, strict=True)]]
    for row in rows:
        yield from (Feat(record, value, side) for side, value in enumerate(row))


def _figures(record: Record, scoring: Scoring[Any], deal: ScoredDeal) -> Sequence[int]:
    entered = deal.entered
    if record.field:
        return [tally.get(record.field, 0) for tally in entered["tallies"]]
    if not record.measure:
        return deal.points
    if is_open(entered) or is_points_only(entered):
        return [0] * len(scoring.sides)
    return [int(record.measure(scoring, entered, side)) for side in scoring.sides]


def _comebacks(scoresheet: Scoresheet, result: Result) -> Iterator[Feat]:
    for deal, racing in course_of(scoresheet, result):
        totals = [deal.totals[side] for side in racing]
        for side in sorted(racing.intersection(result.winners)):
            if deal.number < result.board.played:
                total = deal.totals[side]
                leading = min(totals) if scoresheet.scoring.lowest_wins else max(totals)
                yield Feat(COMEBACK, abs(leading - total), side, (total, leading))


def course_of(scoresheet: Scoresheet, result: Result) -> Iterator[tuple[ScoredDeal, set[int]]]:
    """Yield each counted deal with the sides that are still in the race after it.

    A side joins the race at its first deal, and leaves when it is out.
    """
    scoring = scoresheet.scoring
    arrived: set[int] = set()
    for deal in (deal for deal in result.deals if deal.counted):
        arrived |= set(scoring.sides) - set(scoring.sitting_out(deal.entered))
        yield deal, arrived - {*deal.board_before.out, *deal.put_out}
