"""Games' own records: over a deal, a match or a career."""

from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import say
from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.records import records
from tests.support.matches import deal, document, points
from tests.support.season import play

MOON = {"hearts": 13, "spade_queen": True}


def holders(group):
    return {
        say(feat.record.label): (match.scoresheet().sides[feat.side][0], feat.value)
        for feat, match in records(Selection(group.id))
        if not feat.came_from
    }


def test_moons_are_added_up_over_a_players_matches_in_any_seat(group, phone):
    hearts = {"game": "hearts", "ended": "counted"}
    play(group, "2025-01-01", "Bo Cia Dan", deal(MOON, {}, {}), deal({}, MOON, {}), **hearts)
    assert holders(group) == {"Most moons shot": ("Bo", 1)}
    second = play(group, "2025-01-02", "Cia Dan Bo", deal(MOON, {}, {}), **hearts)
    assert holders(group) == {"Most moons shot": ("Cia", 2)}
    (card,) = phone.open(f"/g/{group.view_key}/records").html.select(
        ".record:-soup-contains(moons)"
    )
    assert card.select_one(".scores").text.split() == ["Cia", "2"]
    assert second.public_id in card["href"]
    matches.discard_match(second)
    assert holders(group) == {"Most moons shot": ("Bo", 1)}


def test_guests_have_no_career(group):
    moon = document(deal(MOON, {}, {}), game="hearts", sides=[[None]] * 3, ended="counted")
    matches.start_match(group, read_scoresheet(moon))
    assert holders(group) == {}


def test_only_finished_deals_of_items_hold_bids_that_are_made(group):
    both_met = deal({"bid": 10, "tricks": 10}, {})
    one_met = deal({"bid": 1, "tricks": 2}, {"bid": 7, "tricks": 7})
    deals = (both_met, one_met, points(0, 0), deal({}, {}, open=True))
    play(group, "2025-01-01", "Bo Cia", *deals, game="plump", ended="counted")
    assert holders(group) == {
        "Most bids made in a match": ("Cia", 2),
        "Most plumps in a match": ("Bo", 1),
        "Best total": ("Cia", 22),
    }


def test_a_match_that_is_reopened_or_abandoned_loses_its_records(group):
    made = deal({"bid": 12}, {"partner": True}, {"tricks": 5})
    failed = deal({"tricks": 1}, {"amerikaner": True}, {})
    match = play(
        group, "2025-01-01", "Bo Cia Dan", made, failed, game="amerikaner", ended="counted"
    )
    assert holders(group) == {"Most bids made": ("Bo", 1)}
    for ended in (None, "abandoned"):
        matches.amend_match(match, {"ended": ended})
        assert holders(group) == {}
