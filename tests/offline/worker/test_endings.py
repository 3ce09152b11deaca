"""With no connection, a match ends and is followed up as it would be on the server."""

import pytest

from tests.offline.worker.test_starting import NEW
from tests.offline.worker.twins import Twins
from tests.support.matches import deal, document, points, points_inputs
from tests.support.phone import Page
from tests.support.worker import stored_in


@pytest.mark.parametrize(("answer", "winner"), [("keep_winners", "Kari"), ("reopen", "Ola")])
def test_a_correction_asks_whether_a_named_winner_stands(worker, api, answer, winner):
    twins = Twins(worker, api, document(points(8, 8), points(8, 8), named_winners=[0]))
    twins.send(twins.screen("/deals/2", correct=2).select_one("#deal"), points_inputs(3, 8))
    twins.send(twins.screen().select_one(f"form:has([value={answer}])"))
    assert twins.screen().select_one(".verdict h2").text == f"{winner} vinner!"


def test_a_rematch_leaves_out_whoever_went_home(worker, api):
    last = deal({"points": 3}, {"points": 2, "left": True}, {"points": 1})
    twins = Twins(worker, api, document(last, game="pad", rules={"deal_limit": 1}))
    again = twins.screen().select_one("form[action$=rematch]")
    theirs = stored_in(twins.phone.post(again["action"], Page.inputs(None, again)).html)
    mine = twins.ask("rematch", **NEW)["match"]
    assert (mine["document"], mine["players"]) == (theirs["document"], theirs["players"])
    assert mine["document"]["sides"] == [["Kari"], ["Åsa"]]


def test_a_pot_that_is_left_is_shared_out(worker, api):
    match = document(
        game="thirty_one", preset="stakes", sides=[[None]] * 3, final_totals=[0, -10, -10]
    )
    totals = Twins(worker, api, match).screen().select("#board .total")
    assert [total.text for total in totals] == ["6,67", "−3,33", "−3,33"]


def test_the_dealers_move_on_when_a_deal_is_put_in(worker, api):
    swapped = [points(number, 0, 0, dealer=seat) for number, seat in enumerate((1, 0, 2), 1)]
    twins = Twins(worker, api, document(*swapped, game="pad"))
    form = twins.screen("/deals/2/insert", insert=2).select_one("#deal")
    twins.send(form, points_inputs(9, 9, 9))
    twins.screen()
    assert [each["dealer"] for each in twins.scoresheet().deals] == [1, 0, 2, 1]
