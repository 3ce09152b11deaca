"""The most played game, the closest finish and the best comeback.

Points don't compare between games, so a game's closest finish and best comeback are found by
points, and the games are then compared by the share of the totals that those points make up.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Text, cast, select

from scorepad.games.registry import ANY_GAME
from scorepad.known_games import KnownGame
from scorepad.matches.operations.feats import COMEBACK
from scorepad.matches.operations.history import Selection
from scorepad.standings.ranking.results import StoredResult
from scorepad.storage.database import db
from scorepad.storage.models import Match

_MOST_GAMES = 3


class Favourite(NamedTuple):
    results: list[StoredResult]  # One of each game that shares the first place.
    matches: int  # Of each.


class Gap(NamedTuple):
    """A winner's total and another side's, at the end of a match or at the winner's low point."""

    result: StoredResult
    side: int
    own: int
    other: int
    other_side: int | None = None  # Not known for a low point.

    @property
    def points(self) -> int:
        return abs(self.own - self.other)

    @property
    def share(self) -> float:
        totals = (self.own, self.other, *json.loads(self.result.totals_as_json or "[]"))
        return self.points / max(map(abs, totals))


def most_played(results: Sequence[StoredResult]) -> Favourite | None:
    """Return nothing if no game was played twice, or too many were played equally often."""
    games = [result.known for result in results]
    counts, examples = Counter(games), dict(zip(games, results, strict=True))
    most = max(counts.values(), default=0)
    if counts[KnownGame(ANY_GAME.key)] == most:  # With no title, these could be any games.
        return None
    top = [examples[game] for game, count in counts.items() if count == most]
    return Favourite(top, most) if most > 1 and len(top) <= _MOST_GAMES else None


def closest_finishes(results: Iterable[StoredResult]) -> list[Gap]:
    """Return the closest finish and any that were as close. It takes two matches to compare."""
    scored = [result for result in results if result.has_totals]
    totals = _parsed(str(result.totals_as_json) for result in scored)
    finishes = [*filter(None, map(_finish, scored, totals))]
    return _extremes(finishes, sign=-1) if len(finishes) > 1 else []


def _finish(result: StoredResult, totals: Sequence[int]) -> Gap | None:
    """Return the first two sides' totals, unless something other than those decided the match."""
    sides = sorted({(seat.place, seat.side) for seat in result.seats if not seat.absence})
    if len(sides) < 2 or sides[0][0] != 1:
        return None
    sign = -1 if result.lowest_wins else 1
    winner, *others = (side for _, side in sides)
    second = (min if result.lowest_wins else max)(others, key=totals.__getitem__)
    own, other = totals[winner], totals[second]
    is_by_totals = sign * own >= sign * other and (own or other)
    return Gap(result, winner, own, other, second) if is_by_totals else None


def best_comebacks(selection: Selection, results: Iterable[StoredResult]) -> list[Gap]:
    """Return the best comeback among the results, and any that were as good."""
    by_serial = {result.serial: result for result in results}
    feats_as_json = cast(Match.feats, Text)
    query = select(Match.id, feats_as_json).where(
        *selection.conditions(), feats_as_json.contains(COMEBACK.key)
    )
    rows = db.session.connection().execute(query).all()
    comebacks = [
        Gap(by_serial[serial], side, *came_from)
        for (serial, _), feats in zip(rows, _parsed(text for _, text in rows), strict=True)
        for key, _, side, came_from in feats
        if key == COMEBACK.key and serial in by_serial
    ]
    return _extremes(comebacks, sign=1)


def _extremes(gaps: Iterable[Gap], sign: int) -> list[Gap]:
    """Return the widest gaps, or with a `sign` of -1 the narrowest. The one to show is first."""
    by_game: defaultdict[KnownGame, list[Gap]] = defaultdict(list)
    for gap in gaps:
        by_game[gap.result.known].append(gap)
    finalists = []
    for its_gaps in by_game.values():
        points = [sign * gap.points for gap in its_gaps]
        most = max(points)
        level = [gap for gap, its in zip(its_gaps, points, strict=True) if its == most]
        finalists.append((max(sign * gap.share for gap in level), level))
    best = max((share for share, _ in finalists), default=0)
    found = [gap for share, level in finalists if share == best for gap in level]
    return sorted(found, key=lambda gap: (-sign * gap.share, gap.result.day, gap.result.serial))


def _parsed(texts: Iterable[str]) -> Any:
    """Parse JSON texts as one list, which is several times quicker than one by one."""
    return json.loads(f"[{','.join(texts)}]")
