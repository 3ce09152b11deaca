"""The one remark that is made about a win. It is better to say nothing than to be wrong or dull."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select, tuple_

from scorepad.core.text import Plural, Text
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet
from scorepad.known_games import game_of, known_game
from scorepad.matches.operations.feats import course_of
from scorepad.matches.operations.history import OLDEST_FIRST, Selection
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat

MOST_PLACES = 400

_LEAST_STREAK = 3
_LEAST_DROUGHT = 4
_LEAST_DEALS_LED = 3
_ROUND_NUMBERS = (10, 25, 50, 100, 150, 200, 250, 300)
# These are fractions of the target or the totals, so that they suit any game.
_COMEBACK, _NARROW = 1 / 4, 1 / 50


class Past(NamedTuple):
    """A winner's history in this game, up to the match that was just won."""

    name: str
    outcomes: list[bool]  # Won or not, newest first, beginning with the match itself.
    is_whole: bool = True  # If not, there may be older matches than these.


def remark_on(scoresheet: Scoresheet, result: Result, pasts: Sequence[Past]) -> Text | None:
    """Return the first remark that is true, from the most notable to the least."""
    if not result.winners or len(scoresheet.sides) == 1:
        return None
    histories, race = _Histories(scoresheet, pasts), _Race(scoresheet, result)
    return (
        histories.first_win()
        or histories.record_streak()
        or histories.round_number()
        or race.comeback()
        or histories.streak()
        or race.narrow_margin()
        or histories.end_of_drought()
        or race.led_throughout()
    )


def pasts_of_winners(match: Match) -> list[Past]:
    """Read the winners' histories in one query.

    Later matches are left out, so that an old match's remark stays true.
    """
    winners = [seat.player for seat in match.seats if seat.place == 1 and seat.player]
    if not winners:
        return []
    known = known_game(match.game, match.preset, match.folded_title, match.lowest_wins)
    same_game = Selection(match.group_id, known.key, known.folded_title, finished=True)
    query = (
        select(Seat.player_id, Seat.place)
        .join(Match)
        .where(
            *same_game.conditions(),
            tuple_(*OLDEST_FIRST) < (match.played_on, match.id),
            # Adding 0 keeps SQLite from using the index on player_id, with which it would go
            # through all of a player's seats for each match.
            (Seat.player_id + 0).in_([winner.id for winner in winners]),
            Seat.place.is_not(None),
        )
        .order_by(*(column.desc() for column in OLDEST_FIRST))
        .limit(MOST_PLACES)
    )
    places = db.session.connection().execute(query).all()
    outcomes: dict[int | None, list[bool]] = {winner.id: [True] for winner in winners}
    for player_id, place in places:
        outcomes[player_id].append(place == 1)
    return [Past(each.name, outcomes[each.id], len(places) < MOST_PLACES) for each in winners]


class _Histories:
    """Remarks about the winners' histories in this game. Each names the winners it is true of."""

    def __init__(self, scoresheet: Scoresheet, pasts: Sequence[Past]) -> None:
        known = game_of(scoresheet)
        self.game = scoresheet.title or known.label
        # A free-form match with no title could be of any game, so its history says nothing.
        is_unnamed = known.takes_titles and not known.folded_title
        self.pasts = () if is_unnamed else pasts

    def _most(self, measure: Callable[[Past], int]) -> tuple[int, list[str]]:
        """Return the greatest measure and the names of those who have it. A 0 names nobody."""
        most = max(map(measure, self.pasts), default=0)
        return most, [past.name for past in self.pasts if most and measure(past) == most]

    def first_win(self) -> Text | None:
        """A first win. Winning one's very first match doesn't count, since someone always would."""
        _, who = self._most(
            lambda past: past.is_whole and sum(past.outcomes) == 1 < len(past.outcomes)
        )
        text = Text("A first win in %(game)s for %(who)s!", game=self.game, who=who)
        return text if who else None

    def record_streak(self) -> Text | None:
        def new_best(past: Past) -> int:
            streak, *earlier = _runs(past)[::2]
            to_beat = max(earlier, default=0)
            return streak if past.is_whole and _LEAST_STREAK <= to_beat < streak else 0

        wins, who = self._most(new_best)
        text = Text(
            "A personal record for %(who)s: %(wins)s wins in a row in %(game)s!",
            who=who,
            wins=wins,
            game=self.game,
        )
        return text if who else None

    def round_number(self) -> Text | None:
        def round_wins(past: Past) -> int:
            wins = sum(past.outcomes)
            return wins if past.is_whole and wins in _ROUND_NUMBERS else 0

        wins, who = self._most(round_wins)
        text = Text(
            "Win number %(wins)s in %(game)s for %(who)s!", wins=wins, game=self.game, who=who
        )
        return text if who else None

    def streak(self) -> Text | None:
        def known_streak(past: Past) -> int:
            return _runs(past)[0] if past.is_whole or not all(past.outcomes) else 0

        wins, who = self._most(known_streak)
        text = Text(
            "%(wins)s wins in a row in %(game)s for %(who)s!", wins=wins, game=self.game, who=who
        )
        return text if wins >= _LEAST_STREAK else None

    def end_of_drought(self) -> Text | None:
        def drought(past: Past) -> int:
            runs = _runs(past)
            return runs[1] if len(runs) > 2 and runs[0] == 1 else 0

        matches, who = self._most(drought)
        text = Text(
            "A win at last for %(who)s, after %(matches)s matches of %(game)s without one!",
            who=who,
            matches=matches,
            game=self.game,
        )
        return text if matches >= _LEAST_DROUGHT else None


def _runs(past: Past) -> list[int]:
    """Newest first: the lengths of a run of wins, of the defeats before it, and so on."""
    return [len(list(run)) for _, run in groupby(past.outcomes)]


class _Race:
    """Remarks about how the totals went. They need a single winner, who also has the best total."""

    def __init__(self, scoresheet: Scoresheet, result: Result) -> None:
        self.scoring, self.result = scoresheet.scoring, result
        self.winner = result.winners[0]
        self.others = set(self.scoring.sides) - {self.winner}
        self.is_on_top = len(result.winners) == 1 and self._lead(result.totals, self.others) >= 0
        self.course: list[tuple[ScoredDeal, set[int]]] = []
        if self.is_on_top and scoresheet.final_totals is None:
            course = course_of(scoresheet, result)
            self.course = [(deal, racing) for deal, racing in course if deal.dealer is not None]

    def _lead(self, totals: Sequence[int], rivals: set[int]) -> int:
        """Return the winner's lead over the best of `rivals`. A negative lead means behind."""
        sign = -1 if self.scoring.lowest_wins else 1
        return min((sign * (totals[self.winner] - totals[side]) for side in rivals), default=0)

    def comeback(self) -> Text | None:
        on_the_way = self.course[:-1]
        gaps = [
            (-self._lead(deal.totals, racing), deal.number)
            for deal, racing in on_the_way
            if self.winner in racing
        ]
        gap, number = max(gaps, default=(0, 0))
        size = max((abs(total) for deal, _ in on_the_way for total in deal.totals), default=0)
        if gap < max(2, _COMEBACK * (self.scoring.target or size)):
            return None
        return Text(
            "What a comeback, from %(gap)s behind after deal %(number)s!", gap=gap, number=number
        )

    def narrow_margin(self) -> Text | None:
        if not (self.is_on_top and self.scoring.scored_in_points):
            return None
        totals = self.result.totals
        margin = self._lead(totals, self.others)
        rivals = self.course[-1][1] - {self.winner} if self.course else self.others
        is_to_a_rival = margin == self._lead(totals, rivals.difference(self.result.board.out))
        size = abs(totals[self.winner])
        if not (is_to_a_rival and size >= 10 and 0 < margin <= max(1, _NARROW * size)):
            return None
        return Plural("So close: won by %(num)s point!", "So close: won by %(num)s points!", margin)

    def led_throughout(self) -> Text | None:
        led = [
            self.winner in racing and self._lead(deal.totals, self.others) > 0
            for deal, racing in self.course
        ]
        if len(led) < _LEAST_DEALS_LED or not all(led):
            return None
        return Text("In the lead from the first deal to the last!")
