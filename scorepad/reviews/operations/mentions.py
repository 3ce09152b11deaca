"""Something true and kind to say about each player, with as much variety as possible."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from scorepad.engine.seating import NEVER_PLAYED
from scorepad.games.registry import ANY_GAME
from scorepad.known_games import KnownGame
from scorepad.standings.ranking.results import Placed, StoredResult

_LEAST_STREAK = 3
_LEAST_EVENINGS = 3

_Turn = tuple[StoredResult, Placed]  # One player's part in one match.


class Kind(Enum):
    STREAK = auto()
    BEST_AT_A_GAME = auto()
    AHEAD_OF_THE_LEADER = auto()
    EVERY_EVENING = auto()
    BIG_EVENING = auto()
    PARTNERSHIP = auto()
    SECOND_PLACES = auto()
    WINS = auto()
    MATCHES = auto()


class Mention(NamedTuple):
    kind: Kind
    number: int
    game_of: StoredResult | None = None  # A result of the game that it is about.
    since: date | None = None
    until: date | None = None
    other_id: int | None = None


def mentions(results: Sequence[StoredResult], leader_id: int | None) -> dict[int, Mention]:
    """Return a mention for each who played, by id.

    The kinds take turns, and each goes to the player who has the highest figure for it among those
    with no mention yet. Whoever is left gets a count of their wins, or else of their matches.
    """
    period = _Period(results, leader_id)
    finders: tuple[Callable[[int], Mention | None], ...] = (
        period.streak,
        period.best_at_a_game,
        period.ahead_of_the_leader,
        period.every_evening,
        period.big_evening,
        period.partnership,
        period.second_places,
    )
    queues = [
        sorted(
            ((player_id, found) for player_id in period.turns if (found := find(player_id))),
            key=lambda each: -each[1].number,
        )
        for find in finders
    ]
    chosen: dict[int, Mention] = {}
    waiting = [(each for each in queue if each[0] not in chosen) for queue in queues]
    while waiting:
        for queue in waiting.copy():
            if first := next(queue, None):
                chosen[first[0]] = first[1]
            else:
                waiting.remove(queue)
    return {
        player_id: chosen.get(player_id) or period.count(player_id) for player_id in period.turns
    }


class _Period:
    def __init__(self, results: Sequence[StoredResult], leader_id: int | None) -> None:
        self.leader_id = leader_id
        self.evenings = len({result.day for result in results})
        self.turns: defaultdict[int, list[_Turn]] = defaultdict(list)
        self.contests: defaultdict[int, list[_Turn]] = defaultdict(list)  # Those with opponents.
        self.wins: defaultdict[int, list[_Turn]] = defaultdict(list)
        for result in results:
            has_opponents = result.has_opponents
            for seat in result.seats:
                if seat.player_id is None:
                    continue
                turn = result, seat
                if seat.absence != NEVER_PLAYED:
                    self.turns[seat.player_id].append(turn)
                if has_opponents:
                    self.contests[seat.player_id].append(turn)
                    if seat.place == 1:
                        self.wins[seat.player_id].append(turn)
        self.best_games = _best_games(self.wins)
        leaders_turns = self.contests.get(leader_id or 0, [])
        self.leaders_places = {result.serial: seat.place for result, seat in leaders_turns}

    def streak(self, player_id: int) -> Mention | None:
        won_on = (
            result.day if seat.place == 1 else None for result, seat in self.contests[player_id]
        )
        run = max((list(days) for won, days in groupby(won_on, bool) if won), key=len, default=[])
        if len(run) < _LEAST_STREAK:
            return None
        return Mention(Kind.STREAK, len(run), since=run[0], until=run[-1])

    def best_at_a_game(self, player_id: int) -> Mention | None:
        return max(self.best_games[player_id], key=lambda each: each.number, default=None)

    def ahead_of_the_leader(self, player_id: int) -> Mention | None:
        places = self.leaders_places
        turns = self.contests[player_id]
        times = sum(seat.place < places.get(result.serial, 0) for result, seat in turns)
        return Mention(Kind.AHEAD_OF_THE_LEADER, times, other_id=self.leader_id) if times else None

    def every_evening(self, player_id: int) -> Mention | None:
        came = len({result.day for result, _ in self.turns[player_id]})
        is_all = came == self.evenings >= _LEAST_EVENINGS
        return Mention(Kind.EVERY_EVENING, came) if is_all else None

    def big_evening(self, player_id: int) -> Mention | None:
        days = Counter(result.day for result, _ in self.wins[player_id])
        for day, wins in days.most_common(1):
            if wins > 1 and self.evenings > 1:
                return Mention(Kind.BIG_EVENING, wins, since=day, until=day)
        return None

    def partnership(self, player_id: int) -> Mention | None:
        partners = Counter(
            other.player_id
            for result, seat in self.wins[player_id]
            for other in result.seats
            if other.side == seat.side and other.player_id not in (None, player_id)
        )
        for partner_id, wins in partners.most_common(1):
            if wins > 1:
                return Mention(Kind.PARTNERSHIP, wins, other_id=partner_id)
        return None

    def second_places(self, player_id: int) -> Mention | None:
        """Second place counts only if some side came lower."""
        times = sum(
            seat.place == 2 and any(other.place > 2 for other in result.seats)
            for result, seat in self.turns[player_id]
        )
        return Mention(Kind.SECOND_PLACES, times) if times > 1 else None

    def count(self, player_id: int) -> Mention:
        if wins := len(self.wins[player_id]):
            return Mention(Kind.WINS, wins)
        return Mention(Kind.MATCHES, len(self.turns[player_id]))


def _best_games(wins: Mapping[int, Sequence[_Turn]]) -> defaultdict[int, list[Mention]]:
    """Return, by id, the games in which a player won twice or more, and more than anyone else."""
    winners: defaultdict[KnownGame, Counter[int]] = defaultdict(Counter)
    examples = {}
    for player_id, turns in wins.items():
        for result, _ in turns:
            game = result.known
            winners[game][player_id] += 1
            examples[game] = result
    winners.pop(KnownGame(ANY_GAME.key), None)  # With no title, these could be any games.
    found = defaultdict(list)
    for game, counts in winners.items():
        (player_id, most), *second = counts.most_common(2)
        if most > 1 and all(won < most for _, won in second):
            found[player_id].append(Mention(Kind.BEST_AT_A_GAME, most, game_of=examples[game]))
    return found
