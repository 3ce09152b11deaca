"""The snapshot of the standings. tests/offline/worker tests how a phone ranks it."""

import json
from datetime import date, timedelta

from scorepad.standings.ranking.ledger import Ledger
from scorepad.standings.ranking.results import Placed, StoredResult
from scorepad.standings.ranking.summaries import summary_of
from scorepad.standings.ranking.ways import WINS
from tests.support.matches import document, points


def snapshot(phone, key, **cached):
    return phone.client.get(f"/g/{key}/standings/snapshot.json", query_string=cached)


def test_ten_thousand_matches_of_twelve_players_are_summed_up_in_1_kb():
    def result(serial):
        seats = [Placed(side, 1 + (serial + side) % 12, 1 + side, None) for side in range(4)]
        day = date(2010, 1, 1) + timedelta(days=serial // 4)
        return StoredResult(serial, day, "kasino", "norwegian", "", False, None, seats)

    summary = summary_of(Ledger([result(serial) for serial in range(10_000)], WINS))
    assert sum(won for _, (_, won, _, _) in summary["accounts"]) == 10_000
    assert len(json.dumps(summary)) < 1000


def test_only_the_link_to_keep_score_is_given_it(phone, api):
    assert snapshot(phone, api.key).status_code == 200
    assert snapshot(phone, api.group["view_key"]).status_code == 403


def test_another_groups_match_is_not_given_to_one_who_names_it(app, phone, api):
    theirs = type(api).for_new_group(app).start(document(points(16, 4))).rpartition("/")[2]
    given = snapshot(phone, api.key, **{theirs: "1", "unsent": "0", "\0": "x"}).json
    assert (given["matches"], given["changed"], given["gone"]) == ({}, [], [theirs])
