"""A random history, in a random layout under meaningless headings, comes back once described."""

from datetime import date, timedelta
from itertools import accumulate
from random import Random

import pytest

from tests.support.samples import history_in
from tests.transfer.test_round_trips import as_csv

NAMES = ("Åsa", "Bjørn", "Anna-Lena", "Per Olav", "T", "V", "Max", "Dag")


def random_history(chance):
    """Each match is its day, its two sides, and each side's points in three deals."""
    size, day = chance.choice((1, 2)), date(2024, 2, 20)
    for _ in range(chance.randint(2, 9)):
        day += timedelta(chance.choice((0, 0, 1, 7)))
        names = chance.sample(NAMES, 2 * size)
        points = [[chance.randint(-20, 300) for _ in range(3)] for _ in range(2)]
        yield day, (tuple(names[:size]), tuple(names[size:])), points


def seats(sides, roles):
    return [(role, name) for side, role in zip(sides, roles, strict=True) for name in side]


def by_side(sides, points):
    scores = [(f"scores:{n}", part) for n, parts in enumerate(points, 1) for part in parts]
    return [seats(sides, ("names:1", "names:2")) + scores]


def by_outcome(sides, points):
    scores = [("scores:winner", sum(points[0])), ("scores:loser", sum(points[1]))]
    return [seats(sides, ("winner", "loser")) + scores]


def by_player(sides, points):
    pairs = zip(sides, points, strict=True)
    return [[*(("names", name) for name in side), ("scores", sum(each))] for side, each in pairs]


def by_deal(sides, points):
    named = seats(sides, ("names:1", "names:2"))
    return [[*named, ("scores:1", a), ("scores:2", b)] for a, b in zip(*points, strict=True)]


def by_running_totals(sides, points):
    return by_deal(sides, [list(accumulate(each)) for each in points])


LAYOUTS = {
    by_side: {"rows": "matches"},
    by_outcome: {"rows": "matches"},
    by_player: {"rows": "players"},
    by_deal: {"rows": "deals", "deals": "points"},
    by_running_totals: {"rows": "deals", "deals": "totals"},
}


@pytest.mark.parametrize("seed", range(100))
def test_a_described_sheet_gives_its_history_back(seed):
    chance = Random(seed)
    history, layout = list(random_history(chance)), chance.choice(list(LAYOUTS))
    rows = [
        [("date", day), ("match", number), ("ignored", chance.choice(NAMES)), *cells]
        for number, (day, sides, points) in enumerate(history, 1)
        for cells in layout(sides, points)
    ]
    order = chance.sample(range(len(rows[0])), len(rows[0]))
    headings = {at: "".join(chance.choices("qxzжλ", k=4)) + str(at) for at in order}
    above = [["Hytta", *[""] * (len(order) - 1)]] * chance.randint(0, 2)
    grid = [*above, list(headings.values()), *([row[at][1] for at in order] for row in rows)]
    transposed = chance.random() < 0.3
    results = history_in(
        as_csv(zip(*grid, strict=True) if transposed else grid, chance.choice(",;\t"), "utf-8"),
        roles={heading: rows[0][at][0] for at, heading in headings.items()},
        header=len(above) + 1,
        transposed=transposed,
        accepted=frozenset({"odd_winners"}),
        **LAYOUTS[layout],
    ).results
    for result, (day, sides, points) in zip(results, history, strict=True):
        read = dict(zip(map(frozenset, result.sides), result.totals, strict=True))
        assert read == dict(zip(map(frozenset, sides), map(sum, points), strict=True))
        assert result.played_on == day
        if layout is by_outcome:
            assert [set(result.sides[side]) for side in result.winners] == [set(sides[0])]
