"""Games' own records: over a deal, a match or a career."""

from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import say
from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.records import records_of
from tests.support.matches import EIGHT_FOUR, deal, document, points
from tests.support.season import play

MOON = {"hearts": 13, "spade_queen": True}


def holders(group):
    firsts = (held.holders[0] for held in records_of(Selection(group.id)))
    return {
        say(feat.record.label): (match.scoresheet().sides[feat.side][0], feat.value)
        for feat, match in firsts
        if not feat.came_from
    }


def test_moons_are_added_up_over_a_players_matches_in_any_seat(group, phone):
    hearts = {"game": "hearts", "ended": "counted"}
    play(group, "2025-01-01", "Bo Cia Dan", deal(MOON, {}, {}), deal({}, MOON, {}), **hearts)
    assert holders(group) == {"Most moons shot": ("Bo", 1)}
    second = play(group, "2025-01-02", "Cia Dan Bo", deal(MOON, {}, {}), **hearts)
    assert holders(group) == {"Most moons shot": ("Cia", 2)}
    page = phone.open(f"/g/{group.view_key}/records")
    (holder,) = page.html.select(".record:-soup-contains(moons) a")
    assert holder.select_one(".name").text == "Cia"
    assert len(phone.open(holder["href"]).html.select(".match-card")) == 2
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


def test_a_record_that_is_equalled_is_shared(group, phone):
    played = [
        play(group, f"2025-01-0{day}", sides, EIGHT_FOUR, EIGHT_FOUR)
        for day, sides in enumerate(("Bo Dan", "Dan Bo", "Cia Bo", "Bo Cia"), 1)
    ]
    page = phone.open(f"/g/{group.view_key}/records")
    assert page.texts(".record .name") == ["Bo", "Dan", "Cia"]
    assert page.html.select(".record a")[1]["href"].endswith(played[1].public_id)
    assert "Equalled 1 more time." in page.text


def test_a_record_is_shared_within_a_match(group, phone):
    deals = (points(900, 0), points(0, 900), points(900, 0))
    play(group, "2025-01-01", "Bo Dan", *deals, game="canasta", ended="counted")
    assert phone.open(f"/g/{group.view_key}/records").texts(".record .name") == ["Bo", "Dan"]


def test_all_games_share_one_comeback_and_a_chosen_game_has_its_own(group, phone):
    for title in ("Whist", "Rummy", "Rummy"):
        pad = {"game": "pad", "rules": {"title": title}, "ended": "counted"}
        play(group, "2025-01-01", "Bo Dan", points(0, 9), points(20, 0), **pad)
    page = phone.open(f"/g/{group.view_key}/records")
    assert page.texts(".record h2") == ["Biggest comeback Rummy"]
    assert page.follow("Whist").texts(".record h2") == ["Biggest comeback Whist"]
