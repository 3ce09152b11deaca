from datetime import timedelta

from sqlalchemy import func, select

from scorepad.club import groups, matches
from scorepad.club.database import db
from scorepad.club.models import Match, Player, utc_now
from scorepad.engine.replay import replay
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


def test_a_deleted_group_is_gone_for_good_after_30_days(group):
    play(group, "2025-01-01", "Kari Ola", points(16, 3))
    group_id, key = group.id, group.edit_key
    for days, is_there in ((29, True), (30, False)):
        group.deleted_at = utc_now() - timedelta(days=days, minutes=1)
        db.session.commit()
        assert bool(groups.find_group(key)) is is_there
        groups.purge_deleted_groups()
        for table in (Match, Player):
            count = select(func.count()).where(table.group_id == group_id)
            assert bool(db.session.scalar(count)) is is_there
