"""Seating people so that they meet anew: partners first, and then opponents.

Pairs, of partners or of sides, come from a minimum-weight matching, which is exact. No quick
method is exact for larger teams and tables, or for both aims at once, so swaps do the rest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, product
from random import Random
from typing import NamedTuple, TypeVar

Team = list[str]
Table = list[Team]
Pair = tuple[str, str]
_Item = TypeVar("_Item")

_OUTWEIGHS_ANY_OPPONENTS = 10**9
_WORK_PER_PLAYER = 2000  # Swaps to try, times the seats at a table. It bounds the time.
_LEAST_WORK = 150_000
_SWAPS_PER_PAIR = 5
_MOST_ATTEMPTS = 60

# Limits on looking ahead in a round robin.
_MOST_PLAYERS = 20
_MOST_ROUNDS_LEFT = 6  # With more to choose from, a dead end is very rare.
_MOST_STEPS = 300  # It bounds the time.


class Meetings(NamedTuple):
    """How often each player has had each other one as a partner, and as an opponent."""

    partners: dict[str, Counter[str]]
    opponents: dict[str, Counter[str]]


def best_tables(
    came: Sequence[str],
    choose_players: Callable[[], list[str]],
    sizes: Sequence[int],
    team_size: int,
    met: Meetings,
    chance: Random,
) -> list[Table]:
    """Try several seatings, and return the one where the fewest people meet again.

    `sizes` has the number of sides at each table. `choose_players` picks those of `came` who get a
    seat, and is called again for each attempt.
    """
    players = sum(sizes) * team_size
    all_swaps = max(players * _WORK_PER_PLAYER, _LEAST_WORK) // (sizes[0] * team_size)
    swaps = min(all_swaps, _SWAPS_PER_PAIR * players**2)
    attempts = {}
    for _ in range(min(all_swaps // swaps, _MOST_ATTEMPTS)):
        room = _Room(choose_players(), sizes, team_size, met, chance)
        room.arrange(swaps)
        attempts[room] = room.faults(came)
        if not any(attempts[room]):
            break
    return min(attempts, key=attempts.__getitem__).tables()


def at_tables(
    players: Sequence[_Item], sizes: Sequence[int], team_size: int
) -> list[list[list[_Item]]]:
    """Split `players` into teams and tables, in order. Any that are left over get no seat."""
    waiting = iter(players)
    return [[list(islice(waiting, team_size)) for _ in range(sides)] for sides in sizes]


class _Room:
    """One attempt at a seating. Seats are numbered team by team, and `seated` has their players."""

    def __init__(
        self,
        players: list[str],
        sizes: Sequence[int],
        team_size: int,
        met: Meetings,
        chance: Random,
    ) -> None:
        self.seated = chance.sample(players, len(players))
        self.sizes, self.team_size, self.met, self.chance = sizes, team_size, met, chance
        self.seats = range(len(players))
        tables = at_tables(self.seats, sizes, team_size)
        self.teams = list(chain.from_iterable(tables))
        self.partner_seats, self.opponent_seats = [], []
        for table in tables:
            for team in table:
                against = [seat for other in table if other is not team for seat in other]
                for seat in team:
                    self.partner_seats.append([other for other in team if other != seat])
                    self.opponent_seats.append(against)

    def tables(self) -> list[Table]:
        return at_tables(self.seated, self.sizes, self.team_size)

    def faults(self, came: Sequence[str]) -> tuple[int, ...]:
        """What counts against this seating, the worst first."""
        partners, opponents = divmod(self._reunions_at(self.seats), _OUTWEIGHS_ANY_OPPONENTS)
        tables = self.tables()
        if self.team_size == 2:
            teams = chain.from_iterable(tables)
            return partners, is_dead_end(came, self.met.partners, teams), opponents
        if self.team_size == 1 and set(self.sizes) == {2}:
            duels = (one + other for one, other in tables)
            return opponents, is_dead_end(came, self.met.opponents, duels)
        return partners, opponents

    def arrange(self, swaps: int) -> None:
        if self.team_size == 2:
            self._pair_up([[player] for player in self.seated], self.met.partners)
        if self.sizes[0] * self.team_size > 2:
            for one, other in islice(self._swaps_to_try(), swaps):
                self._swap_unless_worse(one, other)
        if set(self.sizes) == {2}:
            self._pair_up(list(chain.from_iterable(self.tables())), self.met.opponents)

    def _pair_up(self, teams: list[Team], met: dict[str, Counter[str]]) -> None:
        import networkx  # It is slow to load, and most groups never draw.

        graph: networkx.Graph[int] = networkx.Graph()
        for one, other in combinations(range(len(teams)), 2):
            times = sum(met[a][b] for a, b in product(teams[one], teams[other]))
            graph.add_edge(one, other, weight=times)
        pairs = sorted(networkx.min_weight_matching(graph))
        self.chance.shuffle(pairs)
        self.seated = [player for pair in pairs for index in pair for player in teams[index]]

    def _swaps_to_try(self) -> Iterator[tuple[list[int], list[int]]]:
        """Yield random swaps for players who meet someone again: singly, and as whole teams."""
        while troubled := [seat for seat in self.seats if self._reunions_at([seat])]:
            for seat in self.chance.choices(troubled, k=len(self.seats)):
                other = self.chance.choice(self.seats)
                yield [seat], [other]
                if self.team_size > 1:
                    yield self.teams[seat // self.team_size], self.teams[other // self.team_size]

    def _swap_unless_worse(self, one: list[int], other: list[int]) -> None:
        """An equal swap is kept, since it may open the way to a better one."""
        before = self._reunions_at(one + other)
        self._swap(one, other)
        if self._reunions_at(one + other) > before:
            self._swap(one, other)

    def _swap(self, one: list[int], other: list[int]) -> None:
        for a, b in zip(one, other, strict=True):
            self.seated[a], self.seated[b] = self.seated[b], self.seated[a]

    def _reunions_at(self, seats: Sequence[int]) -> int:
        """Count the earlier meetings of those in `seats`. Partners outweigh any opponents."""
        seated, total = self.seated, 0
        for seat in seats:
            partners, opponents = self.met.partners[seated[seat]], self.met.opponents[seated[seat]]
            for other in self.partner_seats[seat]:
                total += partners.get(seated[other], 0) * _OUTWEIGHS_ANY_OPPONENTS
            for other in self.opponent_seats[seat]:
                total += opponents.get(seated[other], 0)
        return total


def is_dead_end(
    players: Sequence[str], met: Mapping[str, Counter[str]], drawn: Iterable[Sequence[str]]
) -> bool:
    """Whether the players are in a round robin that can't be finished after the `drawn` pairs.

    In a round robin everyone is paired with everyone else once. Six players can play three rounds
    of new pairs and be left with two triangles, from which no fourth round can be made. So a draw
    of only new pairs may still be a bad one.
    """
    now, in_a_round = {frozenset(pair) for pair in drawn}, len(players) // 2
    if len(players) > _MOST_PLAYERS or len(now) != in_a_round:
        return False
    times = {(a, b): met[a][b] + ({a, b} in now) for a, b in combinations(players, 2)}
    fewest = min(times.values())
    left = [pair for pair in times if times[pair] == fewest]
    rounds, odd_pairs = divmod(len(left), in_a_round)
    is_round_robin = not odd_pairs and max(Counter(chain.from_iterable(left)).values()) == rounds
    return is_round_robin and rounds <= _MOST_ROUNDS_LEFT and not _can_be_split(left, rounds)


def _can_be_split(pairs: list[Pair], rounds: int) -> bool:
    """Whether a short search finds a round for each pair, with nobody in two pairs at once."""
    free = {player: set(range(rounds)) for player in chain.from_iterable(pairs)}
    steps = 0

    def place(left: set[Pair]) -> bool:
        nonlocal steps
        if not left:
            return True
        if (steps := steps + 1) > _MOST_STEPS:
            return False
        a, b = hardest = min(left, key=lambda pair: (len(free[pair[0]] & free[pair[1]]), pair))
        for round_ in free[a] & free[b]:
            free[a].remove(round_)
            free[b].remove(round_)
            if place(left - {hardest}):
                return True
            free[a].add(round_)
            free[b].add(round_)
        return False

    return place(set(pairs))
