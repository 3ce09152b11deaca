"""Records, drawn from the deals of the matches that count. The first to set one keeps it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scorepad.club.history import Selection, every_match
from scorepad.club.models import Match
from scorepad.core.text import Text
from scorepad.engine.game import Record
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Sheet

_COMEBACK = Record(Text("Biggest comeback"))


class Feat(NamedTuple):
    record: Record
    value: int
    side: int
    came_from: tuple[int, int] | None = None  # A comeback's low point: own total, and the leader's.


def records(selection: Selection) -> list[tuple[Feat, Match]]:
    """Each game's records, kept together."""
    best: dict[tuple[str, str], dict[Record, tuple[Feat, Match]]] = {}
    for match in every_match(replace(selection, finished=True)):
        sheet = match.sheet()
        if not sheet.deals or not (result := replay(sheet)).winners:
            continue
        held = best.setdefault((match.game, match.folded_title), {})
        for feat in _feats(sheet, result):
            if feat.value > (held[feat.record][0].value if feat.record in held else 0):
                held[feat.record] = feat, match
    return [entry for held in best.values() for entry in held.values()]


def _feats(sheet: Sheet, result: Result) -> Iterator[Feat]:
    scoring = sheet.scoring
    asked = {field.key for entry in scoring.entries for field in entry.fields}
    for deal in (deal for deal in result.deals if deal.counted):
        for record in sheet.game.records:
            if record.field is None:
                yield from (Feat(record, points, side) for side, points in enumerate(deal.points))
            elif record.field in asked:  # What the rules don't score was never checked.
                for side, tally in enumerate(deal.entered["tallies"]):
                    yield Feat(record, tally.get(record.field, 0), side)
        leading = min(deal.totals) if scoring.lowest_wins else max(deal.totals)
        for side in result.winners:
            if deal.number < result.board.played:
                total = deal.totals[side]
                yield Feat(_COMEBACK, abs(leading - total), side, (total, leading))
