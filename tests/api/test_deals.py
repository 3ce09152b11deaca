"""Saving a deal at its number."""

import pytest
from sqlalchemy import select

from scorepad.matches.operations.stale_pages import seating_of
from scorepad.matches.operations.terms import reseat
from scorepad.storage.database import db
from scorepad.storage.models import Match
from tests.support.api import outcome
from tests.support.matches import EIGHT_FOUR, deal, document, points


@pytest.fixture
def match(api):
    return api.start(document())


def totals(api, match):
    return api(f"GET {match}").json["result"]["totals"]


def test_the_next_deal_is_added_and_moves_the_version(api, match):
    saved = api(f"PUT {match}/deals/1", EIGHT_FOUR)
    assert (saved.status_code, saved.json["version"]) == (201, 2)
    assert saved.headers["ETag"].startswith('"2-')
    assert saved.json["result"]["totals"] == [8, 4]


def test_a_retry_changes_nothing_even_after_the_deal_was_undone(api, match):
    api(f"PUT {match}/deals/1", EIGHT_FOUR, token="första")
    api(f"DELETE {match}/deals/1", version=2)
    again = api(f"PUT {match}/deals/1", EIGHT_FOUR, token="första")
    assert (again.status_code, again.json["deals"], again.json["version"]) == (200, [], 3)


def test_a_known_token_with_another_deal_is_a_conflict(api, match):
    api(f"PUT {match}/deals/1", points(1, 2), token="a")
    assert outcome(api(f"PUT {match}/deals/2", points(3, 4), token="a")) == (409, "token_reused")


def test_two_phones_agree_despite_zeros_unset_marks_and_a_stale_version(api, match):
    api(f"PUT {match}/deals/1", EIGHT_FOUR)
    kari, ola = EIGHT_FOUR["tallies"]
    same = deal(kari | {"most_cards": False}, ola | {"sweeps": 0}, note="")
    agreed = api(f"PUT {match}/deals/1", same, version=1)
    assert (agreed.status_code, agreed.json["version"]) == (200, 2)


def test_a_correction_needs_the_current_version_and_a_conflict_holds_the_match(api, match):
    api(f"PUT {match}/deals/1", points(1, 2))
    for version, expected in ((None, (409, "deal_differs")), (1, (412, "stale_version"))):
        refused = api(f"PUT {match}/deals/1", points(5, 2), version=version)
        assert outcome(refused) == expected
        assert refused.json["match"] == api(f"GET {match}").json
    assert outcome(api(f"PUT {match}/deals/1", points(5, 2), version=2)) == 200
    assert totals(api, match) == [5, 2]


def test_a_gap_and_a_deal_after_the_end_are_conflicts(api, match):
    assert outcome(api(f"PUT {match}/deals/2", points(1, 2))) == (409, "not_the_next_deal")
    api(f"PUT {match}/deals/1", points(16, 2))
    assert outcome(api(f"PUT {match}/deals/2", points(1, 2), version=2)) == (409, "match_over")
    assert totals(api, match) == [16, 2]


def test_a_warning_does_not_block(api):
    match = api.start(document(game="canasta"))
    saved = api(f"PUT {match}/deals/1", deal({"melded": 15}, {"in_hand": 50}))
    assert saved.status_code == 201
    assert saved.json["result"]["deals"][0]["warnings"]


def test_removing_a_deal_needs_the_version_and_moves_later_ones_up(api):
    match = api.start(document(points(1, 2), points(3, 4)))
    assert outcome(api(f"DELETE {match}/deals/1")) == (428, "version_needed")
    assert outcome(api(f"DELETE {match}/deals/1", version=7)) == (412, "stale_version")
    assert outcome(api(f"DELETE {match}/deals/3", version=1)) == (404, "not_found")
    assert api(f"DELETE {match}/deals/1", version=1).json["deals"] == [points(3, 4)]


@pytest.mark.parametrize("number", [0, 3, 10**12])
def test_a_number_with_no_place_puts_nothing_in(api, number):
    match = api.start(document(points(1, 2)))
    for version in (None, 1):
        refused = api(f"PUT {match}/deals/{number}", points(3, 4), version=version)
        assert outcome(refused) == (409, "not_the_next_deal")


def test_a_deal_keeps_its_id_when_an_earlier_one_is_removed(api, match):
    api(f"PUT {match}/deals/1", points(1, 2))
    first, second = api(f"PUT {match}/deals/2", points(3, 4)).json["deal_ids"]
    assert api(f"DELETE {match}/deals/{first}", version=3).json["deal_ids"] == [second]
    assert outcome(api(f"PUT {match}/deals/{second}", points(5, 4))) == (409, "deal_differs")
    assert api(f"PUT {match}/deals/{second}", points(5, 4), version=4).json["deal_ids"] == [second]
    assert outcome(api(f"PUT {match}/deals/{first}", points(1, 1), version=5)) == (404, "not_found")
    assert totals(api, match) == [5, 4]


def swap_seats(api, match):
    with api.client.application.app_context():
        stored = db.session.scalars(select(Match).filter_by(public_id=match.split("/")[-1])).one()
        swapped = stored.scoresheet().sides[::-1]
        reseat(stored, swapped, 0, seating_of(stored), points_follow=True)


def test_tallies_that_name_their_sides_stay_with_them_through_a_change_of_seats(api, match):
    kari, ola = api(f"GET {match}").json["side_ids"]
    named = deal({"side": kari, "points": 7}, {"side": ola, "points": 3})
    api(f"PUT {match}/deals/1", named, token="first")
    swap_seats(api, match)
    assert outcome(api(f"PUT {match}/deals/1", named, token="first")) == 200
    assert outcome(api(f"PUT {match}/deals/1", named)) == 200
    saved = api(f"PUT {match}/deals/2", named).json
    assert (saved["sides"], saved["side_ids"]) == ([["Ola"], ["Kari"]], [ola, kari])
    assert saved["result"]["totals"] == [6, 14]

    named["tallies"][0]["points"] = 1
    assert outcome(api(f"PUT {match}/deals/1", named, version=saved["version"])) == 200
    assert outcome(api(f"PUT {match}/deals/3", points(1, 0))) == 201
    assert totals(api, match) == [7, 8]


@pytest.mark.parametrize("other", [{}, {"side": "s1"}, {"side": "nobody"}, {"side": ["s2"]}])
def test_if_one_tally_names_its_side_all_must(api, match, other):
    refused = api(f"PUT {match}/deals/1", deal({"side": "s1", "points": 7}, other))
    assert outcome(refused) == (422, "unknown_side")


def test_a_fault_in_a_named_tally_is_told_by_its_seat_and_before_any_conflict(api, match):
    api(f"PUT {match}/deals/1", points(1, 2), token="a")
    faulty = deal({"side": "s2", "sweeps": -1}, {"side": "s1"})
    refused = api(f"PUT {match}/deals/2", faulty, token="a")
    assert (outcome(refused), refused.json["errors"][0]["side"]) == ((422, "invalid_value"), 1)


def test_a_deal_that_leaves_out_the_saved_dealer_agrees_unless_it_is_a_correction(api, match):
    api(f"PUT {match}/deals/1", points(1, 2, dealer=1))
    assert api(f"PUT {match}/deals/1", points(1, 2)).json["deals"] == [points(1, 2, dealer=1)]
    assert api(f"PUT {match}/deals/1", points(1, 2), version=2).json["deals"] == [points(1, 2)]
