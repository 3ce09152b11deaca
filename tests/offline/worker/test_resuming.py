"""On a phone, a replay goes on from an earlier one wherever it can."""

from dataclasses import replace

from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.offline.worker.resuming import resuming
from tests.support.matches import document, points

LONG = read_scoresheet(document(*[points(7, 5)] * 30, rules={"target": 10_000}))


def scored_anew(earlier, result):
    return sum(all(deal is not old for old in earlier.deals) for deal in result.deals)


def test_previewing_a_correction_of_an_early_deal_does_not_slow_the_next_save():
    resumed = resuming(replay)
    before = resumed(LONG)
    for typed in (1, 10):
        resumed(replace(LONG, deals=[*LONG.deals[:2], points(typed, 2)]))
    saved = replace(LONG, deals=[*LONG.deals, points(4, 8)])
    after = resumed(saved)
    assert after == replay(saved)
    assert scored_anew(before, after) == 2


def test_a_save_goes_on_from_a_correction_and_not_from_a_preview_that_came_before_it():
    resumed = resuming(replay)
    resumed(replace(LONG, deals=[*LONG.deals, points(4, 8)]))
    corrected = replace(LONG, deals=[points(6, 6), *LONG.deals[1:]])
    before = resumed(corrected)
    after = resumed(replace(corrected, deals=[*corrected.deals, points(4, 8)]))
    assert scored_anew(before, after) == 2
