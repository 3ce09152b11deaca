from collections import Counter

import pytest

from tests.simulation.entering import PLAYED, empty_sheet
from tests.simulation.stories import run

_SLOW = [pytest.param(range(n, n + 700), marks=pytest.mark.slow) for n in (200, 900, 1600, 2300)]
_RARER = ("joined", "left", "match_over", "disputed", "settled", "part_undone")


@pytest.mark.parametrize("seeds", [range(200), *_SLOW], ids=str)
def test_nothing_vanishes_doubles_or_changes_owner_and_nobody_is_asked_in_vain(seeds):
    reports, seen = run(seeds)
    if reports:
        pytest.fail(reports[0], pytrace=False)
    for game in PLAYED:  # The players must know how to play each, or the evenings show nothing.
        has_steps = any(entry.is_step for entry in empty_sheet(game).scoring.entries)
        assert seen[game]["agreed"], game
        assert seen[game]["stepped" if has_steps else "added"], game
        assert seen[game]["filled_in"] or not empty_sheet(game).scoring.counts_apart, game
    anywhere = sum(seen.values(), Counter())
    assert [each for each in _RARER if not anywhere[each]] == []
