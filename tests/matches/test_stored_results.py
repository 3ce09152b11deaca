from datetime import timedelta

import pytest
from sqlalchemy import func, select

from scorepad.engine.replay import replay
from scorepad.groups.operations import find_group, purge_deleted_groups
from scorepad.matches.operations import matches
from scorepad.storage.database import db
from scorepad.storage.models import Change, Match, Player, utc_now
from tests.support.matches import EIGHT_FOUR, deal, points
from tests.support.season import play


def test_a_match_stored_before_a_rule_existed_is_replayed_without_it(group):
    match = play(group, "2025-01-01", "Kari Ola", EIGHT_FOUR)
    match.rules = {key: value for key, value in match.rules.items() if key != "sweeps_cancel"}
    assert replay(match.scoresheet()).totals == (8, 4)


def test_replaying_a_stored_deal_never_refuses(group):
    match = play(group, "2025-01-01", "Kari Ola")
    match.deals = [deal({"aces": 5}, {})]
    assert replay(match.scoresheet()).totals == (5, 0)


def test_places_stored_by_an_older_scoring_are_worked_out_again(group):
    match = play(group, "2025-01-01", "Kari Ola", points(16, 3))
    match.scoring_version, match.seats[0].place = 0, 2
    db.session.commit()
    matches.rescore_outdated_matches()
    assert [seat.place for seat in match.seats] == [1, 2]


@pytest.mark.parametrize(
    ("days", "opens", "last_play", "is_kept"),
    [
        (29, True, 7, True),
        (30, False, 7, False),
        (40, False, 40, True),  # As when the clock jumps ahead, seconds after the deletion.
    ],
)
def test_a_deleted_group_closes_after_30_days_and_is_erased_if_play_bears_the_clock_out(
    group, days, opens, last_play, is_kept
):
    match = play(group, "2025-01-01", "Kari Ola", points(16, 3))
    for ago in (last_play, 0):
        at = utc_now() - timedelta(days=ago, seconds=1)
        db.session.add(Change(match_id=match.id, at=at, kind="added", number=1))
    group_id, group.deleted_at = group.id, utc_now() - timedelta(days=days, minutes=1)
    db.session.commit()
    assert bool(find_group(group.edit_key)) is opens
    purge_deleted_groups()
    for table in (Match, Player):
        count = select(func.count()).where(table.group_id == group_id)
        assert bool(db.session.scalar(count)) is is_kept
