"""Matches that begin with no connection are those that the server would have begun."""

import pytest

from scorepad.games.registry import GAMES
from tests.offline.worker.twins import Twins, comparable, soup
from tests.support.matches import document, points, points_inputs
from tests.support.phone import Page
from tests.support.worker import stored_in

NEW = {"id": "0123456789abcdef", "today": "2026-01-31"}


@pytest.fixture
def twins(worker, api):
    return Twins(worker, api, document(points(9, 3), rules={"target": 11}))


def set_up(twins, game, typed):
    """The phone's answer and the server's, to the same form."""
    query, address = [["game", game]], f"{twins.data['base']}matches/new?game={game}"
    blank = twins.ask("setUp", query=query, **NEW)["page"]
    assert comparable(blank) == comparable(twins.phone.open(address).response.text)
    fields = Page.inputs(None, soup(blank).select_one("#setup")).to_dict() | typed
    mine = twins.ask("setUp", query=query, fields=list(fields.items()), **NEW)
    return mine, twins.phone.post(address, fields)


def seats(match):
    return [[seat and (seat["name"], seat["colour"]) for seat in side] for side in match["players"]]


@pytest.mark.parametrize("game", [*GAMES, "whist", "yaniv"])
def test_the_set_up_form_starts_the_same_match(twins, game):
    mine, theirs = set_up(twins, game, {"seat-0": " kari ", "seat-1": "A\u030ase"})
    started = stored_in(theirs.html)
    assert mine["match"]["document"] == started["document"]
    assert seats(mine["match"]) == seats(started)
    assert soup(twins.ask("screen", match=mine["match"])["page"]).select("#deal")


@pytest.mark.parametrize(
    "typed",
    [{"seat-0": "Bo", "seat-1": "BO"}, {"target": "elva"}, {"first_dealer": "3"}, {"table": "9x9"}],
)
def test_a_set_up_is_refused_in_the_same_words(twins, typed):
    mine, theirs = set_up(twins, "kasino", typed)
    assert theirs.errors
    assert comparable(mine["page"]) == comparable(theirs.response.text)


def test_the_people_come_along_to_another_game(twins):
    mine, theirs = set_up(twins, "kasino", {"seat-0": "Bo", "next_game": "canasta"})
    assert comparable(mine["page"]) == comparable(theirs.response.text)


def test_the_groups_house_rules_are_played_by(twins):
    rules = twins.phone.open(f"{twins.data['base']}rules/new/kasino/norwegian")
    rules.press("Spara", {"name": "Stugan", "ace_points": "2", "is_default": "y"})
    twins.group = twins.phone.client.get(f"{twins.data['base']}kit").json
    mine, _ = set_up(twins, "kasino", {})
    assert mine["match"]["document"]["rules"]["ace_points"] == 2
    assert mine["match"]["document"]["house_rules"] == "Stugan"
    assert "Stugan" in twins.ask("screen", match=mine["match"])["page"]


def test_free_text_is_copied_into_a_match_and_its_rematch_and_stays_text(twins):
    text = "Åsa 😀 <b>ger</b> & 100%\nIngen {bygger}"
    rules = twins.phone.open(f"{twins.data['base']}rules/new/kasino/norwegian")
    rules.press("Spara", {"how_we_play": text, "target": "9"})
    twins.group = twins.phone.client.get(f"{twins.data['base']}kit").json
    match = set_up(twins, "kasino", {})[0]["match"]
    match["document"]["deals"] = [points(9, 3)]
    rematch = twins.ask("rematch", match=match, **NEW)["match"]
    sheet = soup(twins.ask("page", name="rules", match=rematch)["page"])
    assert sheet.select_one(".our-words p").text == text


def test_a_rematch_after_playing_on_goes_back_to_the_first_target(twins):
    twins.send(twins.screen().select_one("#deal"), points_inputs(9, 3))
    play_on = twins.screen().select_one("form[action$=play-on]")
    assert twins.send(play_on, {"to": "12"}) == "invalid"
    assert twins.send(play_on, {"to": "21"}) == "ok"
    twins.send(twins.screen().select_one("#deal"), points_inputs(9, 3))
    again = twins.screen().select_one("form[action$=rematch]")
    theirs = stored_in(twins.phone.post(again["action"], Page.inputs(None, again)).html)
    mine = twins.ask("rematch", **NEW)["match"]
    assert mine["document"] == theirs["document"]
    assert (mine["document"]["rules"]["target"], mine["played_on"]) == (11, NEW["today"])
