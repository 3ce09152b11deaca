"""Looking ahead in a round robin, where everyone is to be paired with everyone else once.

Six players can play three rounds with no repeat and be left with two triangles of pairs, from
which no fourth round can be made. So a draw with no repeat may still be a bad one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations

Pair = tuple[str, str]

_MOST_PLAYERS = 20
_MOST_ROUNDS_LEFT = 6  # With more to choose from, a dead end is very rare.
_MOST_STEPS = 300  # It bounds the time.


def is_dead_end(
    players: Sequence[str], met: Mapping[str, Counter[str]], drawn: Iterable[Sequence[str]]
) -> bool:
    """Whether the players are in a round robin that can't be finished after the `drawn` pairs."""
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
