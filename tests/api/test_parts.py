"""Counting together: saving one side's tally, and what a stored match does with such a deal."""

from contextlib import contextmanager

import pytest
from sqlalchemy import select

from scorepad.core.problems import RefusedError
from scorepad.matches.operations import terms
from scorepad.matches.operations.stale_pages import seating_of
from scorepad.storage.database import db
from scorepad.storage.models import Match
from tests.api.test_deals import swap_seats
from tests.support.api import outcome
from tests.support.matches import deal
from tests.transfer.test_export import restored

ENDED, OTHER = {"cards": 3, "ended_round": True}, {"cards": 20}


def skyjo(*deals, names=("Kari", "Ola"), **rest):
    sides = [[name] for name in names]
    return {"game": "pad", "preset": "skyjo", "sides": sides, "deals": list(deals), **rest}


@contextmanager
def stored(api, match):
    with api.client.application.app_context():
        yield db.session.scalars(select(Match).filter_by(public_id=match.split("/")[-1])).one()


def test_a_deal_is_scored_when_its_last_tally_comes(api):
    match = api.start(skyjo())
    first = api(f"PUT {match}/deals/1", deal(ENDED, None))
    assert (first.status_code, first.json["deals"]) == (201, [deal(ENDED, None)])
    waiting = first.json["result"]["deals"][0]
    assert (waiting["counted"], waiting["missing"], waiting["totals"]) == (False, [1], [0, 0])
    assert outcome(api(f"PUT {match}/deals/1", deal(ENDED, None))) == 200
    assert outcome(api(f"PUT {match}/deals/1", deal(OTHER, None))) == (409, "deal_differs")
    last = api(f"PUT {match}/deals/1", deal(None, OTHER))
    assert (last.status_code, last.json["version"]) == (200, 3)
    assert (last.json["deals"], last.json["result"]["totals"]) == ([deal(ENDED, OTHER)], [3, 20])


def test_a_dispute_is_kept_until_one_side_corrects_its_tally(api):
    match = api.start(skyjo(deal(ENDED, None)))
    disputed = api(f"PUT {match}/deals/1", deal(None, ENDED)).json
    assert disputed["deals"] == [deal(ENDED, ENDED, disputed=True)]
    assert [each["code"] for each in disputed["result"]["deals"][0]["dispute"]] == [
        "misplaced_mark"
    ]
    assert outcome(api(f"PUT {match}/deals/1", deal(None, OTHER), version=1))[0] == 412
    settled = api(f"PUT {match}/deals/1", deal(None, OTHER), version=2).json
    assert (settled["deals"], settled["result"]["totals"]) == ([deal(ENDED, OTHER)], [3, 20])


def test_a_named_tally_stays_with_its_side_through_a_change_of_seats(api):
    match = api.start(skyjo())
    karis, olas = deal(None, ENDED | {"side": "s1"}), deal(None, OTHER | {"side": "s2"})
    api(f"PUT {match}/deals/1", karis, token="kari")
    swap_seats(api, match)
    assert outcome(api(f"PUT {match}/deals/1", karis, token="kari")) == 200
    assert api(f"PUT {match}/deals/1", olas).json["result"]["totals"] == [20, 3]


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (deal(None, None), "empty_deal"),
        (deal(None), "wrong_tallies"),
        (deal({"cards": "3"}, None), "invalid_value"),
        (deal({"side": "s1"}, None, None), "unknown_side"),
        (deal({"side": "s9"}, None), "unknown_side"),
        (deal(ENDED, ENDED), "misplaced_mark"),
        (deal(ENDED, ENDED, disputed="yes"), "invalid_value"),
    ],
)
def test_an_illegal_part_is_refused(api, given, code):
    assert outcome(api(f"PUT {api.start(skyjo())}/deals/1", given)) == (422, code)


def test_deals_that_wait_are_exported_and_restored_as_they_are(app, api):
    match = api.start(skyjo())
    for number, part in ((1, deal(ENDED, None)), (1, deal(None, ENDED)), (2, deal(None, OTHER))):
        api(f"PUT {match}/deals/{number}", part)
    export = api("GET /export")
    there = restored(app, export.json)
    assert there("GET /export").text == export.text
    (copy,) = there("GET /matches").json["matches"]
    assert copy["deals"] == [deal(ENDED, ENDED, disputed=True), deal(None, OTHER)]
    assert api("POST /score", copy).json == copy["result"]
    filled_in = there(f"PUT /matches/{copy['id']}/deals/2", deal(ENDED, None))
    assert filled_in.json["result"]["totals"] == [3, 20]


def test_new_rules_can_settle_a_dispute(api):
    rows = [{"key": "tricks", "kind": "number", "name": "Tricks", "sum": 13}]
    disputed = deal({"tricks": 8}, {"tricks": 6}, disputed=True)
    match = api.start(skyjo(disputed, preset="standard", rules={"rows": rows}))
    changed = api(f"PATCH {match}", {"rules": {"rows": [rows[0] | {"sum": 14}]}}, version=1)
    assert (changed.json["result"]["scored"], changed.json["result"]["totals"]) == (True, [8, 6])


def test_a_deal_stops_waiting_for_a_player_who_leaves_without_having_played(api):
    match = api.start(skyjo(deal(ENDED, ENDED, None), names=("Kari", "Ola", "Per")))
    with stored(api, match) as row:
        terms.leave(row, 2, seating_of(row))
    (left,) = api(f"GET {match}").json["deals"]
    assert (left["tallies"], left["disputed"]) == ([ENDED, ENDED], True)


def test_a_player_cannot_go_home_before_their_tally_has_come(api):
    match = api.start(skyjo(deal(ENDED, OTHER), deal(ENDED, None)))
    with stored(api, match) as row, pytest.raises(RefusedError) as refusal:
        terms.leave(row, 1, seating_of(row))
    assert refusal.value.problems[0].code == "tally_missing"


def test_a_latecomer_sits_out_a_deal_that_waits(api):
    match = api.start(skyjo(deal(ENDED, None)))
    with stored(api, match) as row:
        terms.join_late(row, "Per")
    assert api(f"PUT {match}/deals/1", deal(None, OTHER, None)).json["result"]["totals"] == [
        3,
        20,
        0,
    ]
