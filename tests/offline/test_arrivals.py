"""Matches that were begun on a phone with no connection, as its queue sends them."""

import json
from datetime import UTC, datetime

import pytest

from tests.support.arrivals import arrival
from tests.support.matches import document, points


@pytest.fixture
def home(api):
    return f"/g/{api.key}"


@pytest.fixture
def send(phone, home):
    csrf = phone.open(f"{home}/").inputs("footer form")["csrf_token"]

    def send(inputs, to="on-this-phone"):
        return phone.post(
            f"{home}/{to}", inputs | {"csrf_token": csrf}, headers={"Scorepad-Queue": "y"}
        )

    return send


def become(page):
    return page.response.headers["Scorepad-Begun"].split()[0]


def matches(api):
    return api("GET /matches").json["matches"]


def test_it_arrives_once_under_the_phones_id_and_with_the_day_it_began(api, send):
    sent = arrival(began_at=int(datetime(2025, 7, 12, 12, tzinfo=UTC).timestamp()))
    assert become(send(sent)) == become(send(sent)) == sent["match"]
    [match] = matches(api)
    assert (match["id"], match["played_on"]) == (sent["match"], "2025-07-12")


def test_a_clock_that_is_years_ahead_gives_today(api, send):
    send(arrival(began_at=99_999_999_999))
    api.start(document())
    assert len({match["played_on"] for match in matches(api)}) == 1


def test_an_id_that_another_match_has_is_not_taken_from_it(api, send):
    taken = api("POST /matches", document()).json["id"]
    assert become(send(arrival(match=taken))) != taken
    assert len(matches(api)) == 2


def test_a_player_who_was_renamed_meanwhile_is_the_same_player(api, phone, home, send):
    [[kari], _] = api("POST /matches", document()).json["player_ids"]
    phone.open(f"{home}/players/{kari}/edit").press("Save", {"name": "Karianne"})
    match = become(send(arrival(players=json.dumps({"Kari": kari}))))
    assert api(f"GET /matches/{match}").json["sides"] == [["Karianne"], ["Ola"]]


def test_two_names_that_have_become_one_player_are_refused_in_words(api, send):
    [[kari], _] = api("POST /matches", document()).json["player_ids"]
    page = send(arrival(players=json.dumps({"Kari": kari, "Ola": kari})))
    assert (page.status, page.errors) == (422, ["Kari can’t sit in two seats."])
    assert len(matches(api)) == 1


def test_two_phones_rematches_meet_unless_they_were_played_on_different_days(api, phone, send):
    won = api("POST /matches", document(points(16, 3))).json
    first = become(send(arrival(rematch_of=won["id"])))
    assert become(send(arrival(rematch_of=won["id"]))) == first
    assert first in phone.open(won["url"]).follow("Go to the rematch").url
    assert become(send(arrival(rematch_of=won["id"], began_at=10**9))) != first


@pytest.mark.parametrize(
    "odd",
    [
        {"match": "new"},
        {"document": "{"},
        {"document": '{"game": "poker"}'},
        {"players": "[1]"},
        {"players": '{"Kari": []}'},
        {"began_at": "-1"},
        {"began_at": "9" * 30},
    ],
)
def test_what_no_phone_would_send_is_refused(api, send, odd):
    assert send(arrival(**odd)).status in (400, 422)
    assert matches(api) == []


def test_a_stale_ending_comes_back_as_refused(api, send):
    match = api("POST /matches", document(points(16, 3))).json["id"]
    page = send({"ended": "abandoned", "seen": "playing"}, f"matches/{match}/end")
    assert page.status == 409
    assert "The match has changed" in page.errors[0]
