"""The engine supports a game that is in no registry, from its declaration alone."""

import random

import pytest

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.demo.deals import SimulationError, played_out
from scorepad.engine.scoring import DealScore
from scorepad.games.registry import read_scoresheet
from tests.support.matches import deal, document, points, refusals, score
from tests.support.season import play
from tests.support.toy_game import CONTRACTS, Contracts, contract

pytestmark = pytest.mark.usefixtures("toy_game")

ALL_BUT_THE_LAST = [contract(name) for name in CONTRACTS[:-1]]


def toy(*deals):
    return document(*deals, game="toy")


def test_a_games_own_state_decides_what_comes_next_and_when_it_ends():
    assert (
        score(toy(contract("hearts"), points(1, 2, contract="clubs")))["next"]["contract"]
        == "queens"
    )
    assert score(toy(*ALL_BUT_THE_LAST, contract("grand")))["winners"] == [0]


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        (contract("spades"), "invalid_value"),
        (contract("hearts", open="yes"), "invalid_value"),
        (points(1, 2, open=True), "points_and_items"),
        (deal({"tricks": 1}, {}), "misplaced_mark"),
        (deal({"last_trick": True}, {"last_trick": True}), "misplaced_mark"),
        (deal({"last_trick": True}, {"last_trick": True}, open=True), "misplaced_mark"),
    ],
)
def test_fields_check_themselves(entered, code):
    assert refusals(toy(entered)) == [code]


def test_an_open_deal_may_hold_too_little_or_nothing():
    assert refusals(toy(deal({"tricks": 1}, {}, open=True))) == []
    assert refusals(toy(deal({}, {}, open=True))) == []


def test_only_a_game_that_declares_them_has_open_deals():
    assert refusals(document(points(1, 2, open=True))) == ["unknown_key"]


def test_an_open_deal_scores_ends_no_match_and_is_still_the_next_one():
    result = score(toy(*ALL_BUT_THE_LAST, contract("grand", open=True)))
    assert result["totals"] == [5, 0]
    assert result["next"] == {"open": True, "contract": "grand", "dealer": "Kari", "dealer_seat": 0}


def test_an_open_deal_that_another_follows_counts_as_played_with_a_warning():
    result = score(toy(contract("hearts", open=True), contract("clubs")))
    assert [warning["code"] for warning in result["deals"][0]["warnings"]] == ["left_open"]
    assert result["next"] == {"contract": "queens", "dealer": "Kari", "dealer_seat": 0}


def test_the_form_asks_what_the_board_calls_for(phone):
    match = phone.start(game="toy")
    assert match.texts("[role=radiogroup] .choice") == [*CONTRACTS, "Points only"]
    match = match.press("Save deal 1", {"entry": "clubs", "tricks": "1", "last_trick": "1"})
    assert "clubs" not in match.texts("[role=radiogroup] .choice")
    assert match.texts("#ask-tricks .choice") == ["2–0", "1–1", "0–2"]
    assert match.press("Save deal 2", {"tricks": "2-0", "last_trick": "0"}).totals == [2, 1]


def test_a_deal_is_corrected_under_its_own_contract_even_if_that_is_no_longer_on_offer(
    group, phone
):
    match = play(
        group, "2025-01-01", "Kari Ola", contract("clubs"), contract("clubs", 1, 1), game="toy"
    )
    url = f"/g/{group.edit_key}/matches/{match.public_id}/deals/2"
    assert phone.open(url).press("Save deal 2", {"tricks": "0-2"}).totals == [1, 2]
    assert phone.open(url).inputs()["entry"] == "clubs"


def test_the_simulator_stops_on_a_game_that_always_warns_or_always_refuses(monkeypatch):
    scoresheet, odd = read_scoresheet(toy()), [Problem("odd", Text("Odd."))]

    def always_warn(self, deal, board):
        return DealScore(self.no_lines(), board, odd)

    monkeypatch.setattr(Contracts, "score", always_warn)
    monkeypatch.setattr(Contracts, "score_points_only", always_warn)
    assert len(played_out(scoresheet, random.Random(1), most_deals=2).deals) == 2

    monkeypatch.setattr(Contracts, "check", lambda self, deal: odd)
    monkeypatch.setattr(Contracts, "entries_for", lambda self, board, begun: self.entries[:1])
    with pytest.raises(SimulationError):
        played_out(scoresheet, random.Random(1))
