"""The page of a match that is won."""

from datetime import date

import pytest
from sqlalchemy import event

from scorepad.games.registry import read_scoresheet
from scorepad.matches.operations import matches
from scorepad.players.operations.editing import merge_players
from scorepad.standings.operations import remarks
from scorepad.standings.operations.remarks import pasts_of_winners
from scorepad.storage.database import db
from tests.support.matches import document, points
from tests.web.test_query_counts import counting

KARI, OLA = document(points(16, 4)), document(points(4, 16))
STREAK = ["3 wins in a row in Kasino for Kari!"]


@pytest.fixture
def play(group):
    return lambda match, day=None: matches.start_match(group, read_scoresheet(match), day)[0]


@pytest.fixture
def page_of(group, phone):
    return lambda match, key=group.edit_key: phone.open(f"/g/{key}/matches/{match.public_id}")


def faces(page):
    return [face["data-face"] for face in page.html.select(".winners .face")]


def test_every_winner_is_crowned(play, page_of):
    team = document(points(16, 4), sides=[["Kari", None], ["Ola", "Bo"]])
    assert faces(page_of(play(team))) == ["K", "3"]
    shared = document(points(5, 1, 5), game="pad", ended="counted")
    assert faces(page_of(play(shared))) == ["K", "Å"]


def test_rematch_names_the_one_who_then_deals(play, page_of):
    won = page_of(play(KARI))
    assert won.texts("#first-dealer") == ["Ola deals"]
    assert "Ola" in won.press("Rematch").texts("#board li:has(.tag)")[0]


def test_only_a_scorer_is_offered_another_game(group, play, page_of):
    match = play(KARI)
    assert page_of(match).labelled("a", "Another game")["href"].endswith(match.public_id)
    assert "Another game" not in page_of(match, group.view_key).text


def test_an_old_match_keeps_the_remark_of_its_day(play, page_of):
    played = [play(match) for match in (OLA, KARI, KARI, KARI, OLA)]
    remarks = [page_of(match).texts(".remark") for match in played]
    assert remarks == [[], ["A first win in Kasino for Kari!"], [], STREAK, []]


def test_a_match_entered_afterwards_counts_on_the_day_it_was_played(play, page_of):
    _, second = play(KARI), play(KARI)
    play(KARI, date(2020, 1, 1))
    assert page_of(second).texts(".remark") == STREAK


def test_only_matches_that_count_in_the_same_game_make_or_break_a_streak(play, page_of):
    play(KARI), play(KARI)
    lost = play(OLA)
    play(document(points(1, 9), game="pad", ended="counted"))
    play(document(points(1, 9), ended="abandoned"))
    last = play(KARI)
    assert page_of(last).texts(".remark") == []
    matches.discard_match(lost)
    assert page_of(last).texts(".remark") == STREAK


def test_a_remark_follows_a_correction_of_an_earlier_match(phone, play, page_of):
    _, wrong, last = play(KARI), play(OLA), play(KARI)
    phone.open(f"{page_of(wrong).url}/deals/1").save_points(16, 4)
    assert page_of(last).texts(".remark") == STREAK


def test_a_remark_follows_a_merge(play, page_of):
    play(KARI)
    misspelt = play(document(points(16, 4), sides=[["Karri"], ["Ola"]]))
    last = play(KARI)
    merge_players(misspelt.seats[0].player, last.seats[0].player)
    assert page_of(last).texts(".remark") == STREAK


def test_a_win_is_not_called_the_first_when_only_the_latest_are_read(monkeypatch, play, page_of):
    monkeypatch.setattr(remarks, "MOST_PLACES", 2)
    *_, last = (play(match) for match in (KARI, OLA, OLA, KARI))
    assert page_of(last).texts(".remark") == []


def test_the_remark_costs_one_query_and_none_for_guests(app, play, page_of):
    def queries_for(match):
        with counting(app) as queries:
            page_of(match)
        return [query for query in queries if "LIMIT" in query and "seats.place" in query]

    assert len(queries_for(play(KARI))) == 1
    assert queries_for(play(document(points(16, 4), sides=[[None], ["Ola"]]))) == []


@pytest.mark.only_on("sqlite")
def test_earlier_places_are_found_by_match_and_need_no_sorting(play):
    match, asked = play(KARI), []
    connection = db.session.connection()
    event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    pasts_of_winners(match)
    statement, values = asked[-1]
    plan = str(connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all())
    assert "(match_id=?)" in plan
    assert "TEMP B-TREE" not in plan
