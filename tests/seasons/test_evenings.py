import json
from datetime import date, datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.seasons.operations import add_season
from scorepad.standings.ranking.settling import Purse, payments
from scorepad.storage.locks import group_lock
from tests.support.api import Api
from tests.support.matches import deal, document
from tests.support.season import play

DAY = "2025-04-18"
STAKES = {"game": "thirty_one", "preset": "stakes", "rules": {"stake": 5, "deal_limit": 2}}
HIGHEST = {"highest": True}


def evening(phone, group):
    return phone.open(f"/g/{group.view_key}/evenings/{DAY}")


def test_history_is_grouped_by_evening_and_each_says_who_won_across_games(phone, group):
    play(group, DAY, "Kari Ola", final_totals=[16, 3])
    play(group, DAY, "Ola Kari Emil", final_totals=[9, 2, 5], game="krypkasino")
    play(group, "2025-04-17", "Emil Ola", final_totals=[16, 3])
    history = phone.open(f"/g/{group.view_key}/history")
    assert history.texts("h2.evening small") == ["Kari 2 · Emil 0 · Ola 0", "Emil 1 · Ola 0"]
    page = history.follow("18 April")
    assert page.texts(".crowning") == ["Kari won the night."]
    assert page.texts(".match-card .about b") == ["Krypkasino", "Kasino"]


def test_an_evening_is_ranked_as_its_season_if_most_matches_are_of_its_game(phone, group):
    ranking = {"game": "kasino", "rank_by": "points", "min_played": 9}
    add_season(group, {"name": "Spring", "to": date(2025, 5, 1)} | ranking)
    add_season(group, {"name": "Later", "from": date(2025, 5, 2), "rank_by": "placings"})
    play(group, DAY, "Kari Ola", final_totals=[16, 15])
    play(group, DAY, "Ola Kari", final_totals=[16, 0])
    play(group, DAY, "Kari Ola", final_totals=[99, 0], game="mulle")
    assert evening(phone, group).texts("#how-ranked, .crowning") == [
        "Kasino, ranked by total points.",
        "Ola won the night.",
    ]
    play(group, DAY, "Kari Ola", final_totals=[99, 0], game="mulle")
    assert evening(phone, group).texts("#how-ranked, .crowning") == [
        "All games, ranked by wins.",
        "Kari won the night.",
    ]


def test_the_page_says_why_one_of_two_with_as_many_wins_won_the_night(phone, group):
    play(group, DAY, "Kari Ola", final_totals=[16, 3])
    play(group, DAY, "Ola Emil", final_totals=[16, 3])
    assert evening(phone, group).texts("#how-ranked, .crowning") == [
        "All games, ranked by wins, then by the share of matches won.",
        "Kari won the night.",
    ]
    play(group, DAY, "Emil Kari", final_totals=[16, 3])
    assert evening(phone, group).texts("#how-ranked, .crowning") == [
        "All games, ranked by wins.",
        "Everyone is level.",
    ]


def test_stakes_are_settled_over_the_evening_with_a_left_pot_shared_equally(phone, group):
    # Kari +5, Ola −10, the guest −10, and 15 left in the pot.
    first = (deal(HIGHEST, {}, {}), deal({}, HIGHEST, HIGHEST))
    play(group, DAY, "Kari Ola ?", *first, **STAKES)
    second = play(group, DAY, "Kari Ola", deal({}, HIGHEST), deal({}, HIGHEST), **STAKES)
    play(group, DAY, "Kari Ola", deal(HIGHEST, {}), **STAKES)  # Still under way.
    play(group, DAY, "Kari Ola", final_totals=[16, 3])
    assert evening(phone, group).texts("#stakes li") == ["Player 3 pays Ola 5"]
    matches.discard_match(second)
    assert sorted(evening(phone, group).texts("#stakes li")) == [
        "Ola pays Kari 5",
        "Player 3 pays Kari 5",
    ]


def test_an_evening_without_stakes_says_nothing_of_paying(phone, group):
    play(group, DAY, "Kari Ola", final_totals=[16, 3])
    assert not evening(phone, group).texts("#stakes")


@given(st.lists(st.fractions(-50, 50, max_denominator=3), max_size=8))
def test_the_payments_settle_everyone_in_fewer_than_one_each(amounts):
    balances = {Purse(n): Fraction(each) for n, each in enumerate([*amounts, -sum(amounts)], 1)}
    left, paid = dict(balances), payments(balances)
    for payer, payee, amount in paid:
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    assert len(paid) < len(balances)


def test_the_win_screen_says_how_tonight_stands_but_not_to_a_table(phone, group):
    play(group, str(group.today()), "Ola Kari", final_totals=[16, 3])
    last = play(group, str(group.today()), "Ola Emil", final_totals=[16, 3])
    page = phone.open(f"/g/{group.view_key}/matches/{last.public_id}")
    assert page.texts("#tonight") == ["Tonight Ola 2 · Emil 0 · Kari 0"]
    assert page.follow("Tonight").texts(".crowning") == ["Ola is in the lead."]
    at_the_table = phone.open(f"/g/{last.table_key}/matches/{last.public_id}")
    assert (at_the_table.status, at_the_table.texts("#tonight, #send")) == (200, [])


@pytest.fixture
def at_night(group, monkeypatch):
    """Sets the clock to a time in Oslo, in the night after DAY."""
    with group_lock(group.id):
        group.time_zone = "Europe/Oslo"

    def at_night(time):
        now = datetime.fromisoformat(f"2025-04-19T{time}+02:00")
        in_utc = (now - now.utcoffset()).replace(tzinfo=None)
        for module in ("matches.operations.history", "storage.models"):
            monkeypatch.setattr(f"scorepad.{module}.utc_now", lambda: in_utc)

    return at_night


def last_started(group):
    return max(newest_matches(Selection(group.id), 9), key=lambda match: match.id)


@pytest.mark.parametrize(
    ("time", "last_played", "day"),
    [("04:59", DAY, DAY), ("05:00", DAY, "2025-04-19"), ("00:30", "2025-04-17", "2025-04-19")],
)
@pytest.mark.parametrize("by_rematch", [False, True])
def test_a_match_started_in_the_small_hours_joins_the_evening_before(
    phone, group, at_night, time, last_played, day, by_rematch
):
    earlier = play(group, last_played, "Kari Ola", final_totals=[16, 3])
    at_night(time)
    page = phone.open(f"/g/{group.edit_key}/matches/{earlier.public_id}")
    page.press("Rematch") if by_rematch else page.follow("Another game").press("Start")
    assert last_started(group) is not earlier
    assert str(last_started(group).played_on) == day


def test_the_apis_default_day_is_still_the_calendars(app, group, at_night):
    play(group, DAY, "Kari Ola", final_totals=[16, 3])
    at_night("00:30")
    assert Api(app, group.edit_key)("POST /matches", document()).json["played_on"] == "2025-04-19"


@pytest.mark.parametrize(
    ("day", "status"), [("0001-01-01", 200), ("9999-12-31", 200), ("2025-02-30", 404)]
)
@pytest.mark.parametrize("ending", ["", "/send"])
def test_any_real_day_has_a_page(phone, group, day, status, ending):
    assert phone.open(f"/g/{group.view_key}/evenings/{day}{ending}").status == status


def test_payments_are_no_part_of_the_pictures_small_print(phone, group):
    play(group, DAY, "Kari Ola", deal({}, HIGHEST), deal({}, HIGHEST), **STAKES)
    page = evening(phone, group).follow("Send")
    drawn = json.loads(page.html.select_one("#picture")["data-message"])
    assert (drawn["payments"], len(drawn["footnotes"])) == (["Kari pays Ola 10"], 1)
    assert page.texts("#text")[0].endswith("Kari pays Ola 10")
