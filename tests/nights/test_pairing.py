from collections import Counter, defaultdict
from itertools import permutations, product
from random import Random

import pytest

from scorepad.nights.operations.pairing import Meetings, at_tables, best_tables
from tests.support.slow import slow_except


def strangers():
    return Meetings(defaultdict(Counter), defaultdict(Counter))


def pairs_at(tables):
    """Partners and opponents, each pair both ways round."""
    partners = [pair for table in tables for team in table for pair in permutations(team, 2)]
    facing = (pair for table in tables for pair in permutations(table, 2))
    return partners, [pair for teams in facing for pair in product(*teams)]


def record_meetings(tables, met):
    for times, pairs in zip(met, pairs_at(tables), strict=True):
        for a, b in pairs:
            times[a][b] += 1


def reunions(tables, met):
    kinds = zip(met, pairs_at(tables), strict=True)
    return [sum(times[a][b] for a, b in pairs) for times, pairs in kinds]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("sizes", "team_size"), [([2, 2], 2), ([2], 3), ([3], 2), ([4, 3], 1), ([2, 2, 2], 1)]
)
def test_no_seating_repeats_fewer_partners_or_with_as_few_fewer_opponents(seed, sizes, team_size):
    chance, met = Random(seed), strangers()
    players = list("ABCDEFGH"[: sum(sizes) * team_size])
    for _ in range(5):
        earlier = at_tables(chance.sample(players, len(players)), sizes, team_size)
        record_meetings(earlier, met)
    orders = (order for order in permutations(players) if "A" in (order[0], order[-1]))
    least = min(reunions(at_tables(order, sizes, team_size), met) for order in orders)
    assert reunions(best_tables(players, players.copy, sizes, team_size, met, chance), met) == least


def test_among_equals_every_partner_is_as_likely():
    chance, players = Random(1), list("ABCDEF")
    draws = (best_tables(players, players.copy, [3], 2, strangers(), chance) for _ in range(300))
    partners = Counter(b for tables in draws for a, b in pairs_at(tables)[0] if a == "A")
    assert len(partners) == 5
    assert min(partners.values()) > 40


@pytest.mark.parametrize(
    ("count", "sizes", "team_size"),
    [(5, [2, 2], 1), (6, [2, 2, 2], 1), (7, [2, 2, 2], 1), (10, [2] * 5, 1), (6, [3], 2)],
)
@pytest.mark.parametrize("seed", slow_except(range(12), 0, 1))
def test_a_round_robin_is_played_to_its_end_without_a_repeat(seed, count, sizes, team_size):
    players = list("ABCDEFGHIJ"[:count])
    chance, met = Random(seed), strangers()
    for resting in players if count % 2 else [None] * (count - 1):
        seated = [player for player in players if player != resting]
        record_meetings(best_tables(players, seated.copy, sizes, team_size, met, chance), met)
    paired = met.partners if team_size == 2 else met.opponents
    assert {paired[a][b] for a, b in permutations(players, 2)} == {1}
