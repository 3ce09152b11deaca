"""Records, drawn from the deals of the matches that count. The first to set one keeps it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scorepad.club.history import Selection, every_match
from scorepad.club.models import Match
from scorepad.core.text import Text
from scorepad.engine.game import Record
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Scoresheet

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
        scoresheet = match.scoresheet()
        if not scoresheet.deals or not (result := replay(scoresheet)).winners:
            continue
        held = best.setdefault((match.game, match.folded_title), {})
        for feat in _feats(scoresheet, result):
            to_beat = held[feat.record][0].value if feat.record in held else 0
            if feat.value > to_beat:
                held[feat.record] = feat, match
    return [entry for held in best.values() for entry in held.values()]


def _feats(scoresheet: Scoresheet, result: Result) -> Iterator[Feat]:
    scoring = scoresheet.scoring
    asked = {field.key for entry in scoring.entries for field in entry.fields}
    arrived: set[int] = set()
    for deal in (deal for deal in result.deals if deal.counted):
        for record in scoresheet.game.records:
            if record.field is None:
                yield from (Feat(record, points, side) for side, points in enumerate(deal.points))
            elif record.field in asked:  # What the rules don't score was never checked.
                for side, tally in enumerate(deal.entered["tallies"]):
                    yield Feat(record, tally.get(record.field, 0), side)
        # A side isn't in the race before its first deal, or once it is out.
        arrived |= set(scoring.sides) - set(scoring.sitting_out(deal.entered))
        racing = arrived - {*deal.board_before.out, *deal.put_out}
        totals = [deal.totals[side] for side in racing]
        for side in sorted(racing.intersection(result.winners)):
            if deal.number < result.board.played:
                total = deal.totals[side]
                leading = min(totals) if scoring.lowest_wins else max(totals)
                yield Feat(_COMEBACK, abs(leading - total), side, (total, leading))
