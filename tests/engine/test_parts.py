"""Counting together, with no database."""

from dataclasses import replace

import pytest

from scorepad.core.problems import RefusedError
from scorepad.engine.actions.action import Action, Sender
from scorepad.engine.actions.deciding import decide
from scorepad.engine.actions.state import MatchState, first_deal_ids, first_side_ids
from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.screen.actions import action_at
from tests.engine.test_deciding import LONG_AGO, SIDES, add, after_all, change, outcome_of, remove

OUT = {"natural_canastas": 2, "melded": 600, "went_out": True}
ALSO_OUT = {"mixed_canastas": 1, "melded": 300, "went_out": True}
CAUGHT = {"melded": 200, "in_hand": 50}
RECOUNTED = {"melded": 210, "in_hand": 50}


def deal(*tallies, **rest):
    return {"tallies": list(tallies), **rest}


def match_of(*deals, game="canasta", sides=2, **rest):
    names = [[name] for name in ("Kari", "Ola", "Per")[:sides]]
    sheet = read_scoresheet({"game": game, "sides": names, "deals": list(deals), **rest})
    return MatchState(sheet, replay(sheet), first_side_ids(sheet), first_deal_ids(sheet), [], 7)


def undo(was, *known, **more):
    return Action("undo_step", f"undo-{known}", "a", SIDES, was=was, known=known, **more)


def phone(name):
    return Sender(name, LONG_AGO)


FIRST, SECOND, WHOLE = deal(OUT, None), deal(None, CAUGHT), deal(OUT, CAUGHT)
DISPUTED = deal(OUT, ALSO_OUT, disputed=True)
A, B = add(FIRST, "", "a", sender=phone("A")), add(SECOND, "", "b", sender=phone("B"))
B_TOO = add(deal(None, ALSO_OUT), "", "b")
SAME_SIDE = add(FIRST, "", "c", sender=phone("C"))
EVERYTHING = add(WHOLE, "", "c")

SAVING = {
    "the first part begins the deal": ([], A, "added", [FIRST]),
    "the last part completes it": ([A], B, "filled_in", [WHOLE]),
    "a part for the deal by its id": ([A], replace(B, deal_id="a"), "filled_in", [WHOLE]),
    "a part from before a change of seats": (
        [A],
        replace(B, sides=SIDES[::-1], deal=deal(CAUGHT, None)),
        "filled_in",
        [WHOLE],
    ),
    "the same side, agreeing": ([A], SAME_SIDE, "agreed", [FIRST]),
    "the same side, differing": ([B], add(deal(None, RECOUNTED), ""), "deal_differs", [SECOND]),
    "everything, over a part": ([A], EVERYTHING, "filled_in", [WHOLE]),
    "everything, against a part": ([B_TOO], EVERYTHING, "deal_differs", [B_TOO.deal]),
    "a part of a whole deal": ([EVERYTHING], B, "agreed", [WHOLE]),
    "both went out": ([A], B_TOO, "filled_in", [DISPUTED]),
    "both went out, on one phone": ([], add(deal(OUT, ALSO_OUT), ""), "two_went_out", []),
    "a tally that is illegal alone": ([], add(deal({"red_threes": 5}, None), ""), "wrong_sum", []),
    "no tally at all": ([], add(deal(None, None), ""), "empty_deal", []),
    "a side settles the dispute": ([A, B_TOO], change("a", DISPUTED, SECOND), "corrected", [WHOLE]),
    "a correction starts a dispute": (
        [A, B],
        change("a", WHOLE, B_TOO.deal),
        "corrected",
        [DISPUTED],
    ),
    "only the corrected side must be as seen": (
        [B, A],
        change("b", SECOND, deal(None, RECOUNTED)),
        "corrected",
        [deal(OUT, RECOUNTED)],
    ),
    "the corrected side has changed": (
        [A, B],
        change("a", DISPUTED, deal(None, RECOUNTED)),
        "deal_changed",
        [WHOLE],
    ),
    "a part replaces the sender's own, whose answer was lost": (
        [A, B],
        add(deal(None, RECOUNTED), "", "b2", deal_id="b", replaces=["b"]),
        "corrected",
        [deal(OUT, RECOUNTED)],
    ),
    "a correction of a removed deal doesn't reach the next": (
        [A, add(FIRST, "a", "a2", sender=phone("A")), remove("a", FIRST)],
        change("a", FIRST, SECOND),
        "deal_changed",
        [FIRST],
    ),
    "a second note": (
        [add(FIRST | {"note": "Hi"}, "")],
        add(SECOND | {"note": "Ho"}, "", "b"),
        "deal_differs",
        [FIRST | {"note": "Hi"}],
    ),
    "the same side again, after the form has moved on": (
        [A, B],
        replace(SAME_SIDE, after="a"),
        "deal_doubled",
        [WHOLE],
    ),
    "the same tally in two deals running": (
        [A, B],
        add(FIRST, "a", sender=phone("A")),
        "added",
        [WHOLE, FIRST],
    ),
}

UNDOING = {
    "the first part": ([A, B], undo(WHOLE, "a"), "unstepped", [SECOND]),
    "a part, unaware of the other": ([A, B], undo(FIRST, "a"), "unstepped", [SECOND]),
    "a part of a dispute": ([A, B_TOO], undo(DISPUTED, "b"), "unstepped", [FIRST]),
    "the only part": ([A], undo(FIRST, "a"), "unstepped", []),
    "a part that is undone": (
        [A, B, undo(WHOLE, "b")],
        replace(undo(WHOLE, "b"), id="again"),
        "agreed",
        [FIRST],
    ),
    "a part that two phones entered": ([A, SAME_SIDE], undo(FIRST, "a"), "kept", [FIRST]),
    "…by both of them": ([A, SAME_SIDE, undo(FIRST, "a")], undo(FIRST, "c"), "unstepped", []),
    "only the sender's own": (
        [A, B],
        undo(WHOLE, "a", "b", sender=phone("B")),
        "unstepped",
        [FIRST],
    ),
    "everything, over a part": ([A, EVERYTHING], undo(WHOLE, "c"), "unstepped", [FIRST]),
    "a whole deal that met a part on its way": (
        [A, EVERYTHING],
        remove("c", WHOLE, kind="undo"),
        "unstepped",
        [FIRST],
    ),
    "a part that has been corrected": (
        [A, B, change("a", WHOLE, deal(None, RECOUNTED))],
        undo(WHOLE, "b"),
        "deal_changed",
        [deal(OUT, RECOUNTED)],
    ),
    "the only part of an earlier deal": (
        [A, add(FIRST, "a", sender=phone("A"))],
        undo(FIRST, "a"),
        "not_the_last_deal",
        [FIRST, FIRST],
    ),
}


@pytest.mark.parametrize(("earlier", "action", "outcome", "deals"), SAVING.values(), ids=SAVING)
def test_saving_a_part(earlier, action, outcome, deals):
    assert outcome_of(after_all(match_of(), *earlier), action) == (outcome, deals)


@pytest.mark.parametrize(("earlier", "action", "outcome", "deals"), UNDOING.values(), ids=UNDOING)
def test_undoing_a_part(earlier, action, outcome, deals):
    assert outcome_of(after_all(match_of(), *earlier), action) == (outcome, deals)


@pytest.mark.parametrize("waiting", [FIRST, DISPUTED])
def test_a_deal_that_waits_scores_nothing_and_wins_nothing(waiting):
    result = match_of(waiting, rules={"target": 1000}).result
    assert (result.totals, result.finished, result.next_dealer) == ((0, 0), False, 1)
    assert not match_of(waiting, ended="counted").result.counts
    assert not match_of(waiting, named_winners=[0]).scoresheet.is_scored
    assert match_of(waiting, WHOLE).result.totals == match_of(WHOLE).result.totals == (1700, 150)


def test_runs_of_parts_from_two_phones_line_up():
    ours = [A, add(FIRST, "a", "a2"), add(FIRST, "a2", "a3")]
    theirs = [B, add(deal(None, RECOUNTED), "b", "b2"), add(SECOND, "b2", "b3")]
    state = after_all(match_of(), *ours[:2], *theirs, ours[2])
    assert state.scoresheet.deals == [WHOLE, deal(OUT, RECOUNTED), WHOLE]


def test_a_part_from_before_a_player_joined_leaves_room_for_their_tally():
    state = after_all(match_of(game="pad", sides=3), add(deal({"points": 4}, None), ""))
    assert state.result.deals[0].missing == [1, 2]


def test_an_ended_match_takes_a_part_only_if_it_was_played_past_that_deal():
    assert outcome_of(match_of(FIRST, ended="counted"), B) == ("match_over", [FIRST])
    won = match_of(FIRST, WHOLE, rules={"target": 1000})
    assert won.result.finished
    assert outcome_of(won, B) == ("filled_in", [WHOLE, WHOLE])


def test_a_part_is_asked_only_about_its_own_warnings():
    too_low = add(deal(None, {"melded": 20}), "", "b", confirmed="")
    assert outcome_of(match_of(), too_low)[0] == "below_opening_minimum"
    state = after_all(match_of(), replace(too_low, confirmed=None))
    assert decide(state, replace(A, confirmed="")).effect == "filled_in"


def test_nobody_waits_for_a_side_that_is_out():
    knock_out = deal({"card": 14}, {"card": 0}, {"card": 0})
    without = deal(None, {"card": 3}, {"card": 0})
    result = match_of(*[knock_out] * 3, without, game="pad", preset="gurka", sides=3).result
    assert (result.totals, result.waiting) == ((42, 3, 0), [])


@pytest.mark.parametrize(
    ("game", "preset", "tally"),
    [("kasino", None, {"points": 3}), ("pad", "euchre", {"result": "made"})],
)
def test_a_tally_cannot_be_missing_where_the_sides_do_not_count_apart(game, preset, tally):
    with pytest.raises(RefusedError) as refusal:
        match_of(deal(tally, None), game=game, preset=preset)
    assert refusal.value.problems[0].code == "wrong_tallies"


def test_a_sum_across_the_sides_is_checked_when_the_last_tally_comes():
    state = match_of(deal({"tricks": 8}, None), game="pad", preset="whist")
    after = after_all(state, add(deal(None, {"tricks": 6}), ""))
    assert [problem.code for problem in after.result.deals[0].dispute] == ["wrong_sum"]
    assert after_all(state, add(deal(None, {"tricks": 5}), "")).result.totals == (2, 0)


def test_a_tally_that_is_chosen_in_a_conflict_is_undone_by_the_phone_that_chose_it():
    chosen = add(deal(None, RECOUNTED), "", "c", deal_id="a", was=WHOLE, sender=phone("C"))
    state, seen = after_all(match_of(), A, B, chosen), deal(OUT, RECOUNTED)
    assert outcome_of(state, undo(seen, "b")) == ("kept", [seen])
    assert outcome_of(state, undo(seen, "c")) == ("unstepped", [FIRST])


def test_a_removal_leaves_a_tally_that_another_phone_has_entered_too():
    removal = action_at(after_all(match_of(), A, B), "remove", 1)
    assert outcome_of(after_all(match_of(), A, B), removal) == ("removed", [])
    unseen = add(SECOND, "", "c", deal_id="a")
    assert outcome_of(after_all(match_of(), A, unseen, B), removal) == ("unstepped", [SECOND])
