"""`decide`, with no database. `A_PROGRAMS` holds the rows of the table in docs/api.md."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scorepad.core.problems import RefusedError
from scorepad.engine.actions.action import Action, Sender
from scorepad.engine.actions.deciding import decide
from scorepad.engine.actions.state import MatchState, first_deal_ids, first_side_ids
from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.screen.actions import action_at
from scorepad.screen.deal_form import DealForm
from tests.support.matches import NAMES, document, points

ONE, TWO, OTHER, WINNING = points(1, 0), points(2, 0), points(0, 9), points(21, 0)
SIDES = ["s1", "s2"]
LONG_AGO = datetime.min.replace(tzinfo=UTC)


def match_of(*deals, **rest):
    sheet = read_scoresheet(document(*deals, **rest))
    return MatchState(sheet, replay(sheet), first_side_ids(sheet), first_deal_ids(sheet), [], 7)


def add(deal, after, token="new", **more):
    return Action("add", token, **{"deal_id": token, "sides": SIDES} | more, after=after, deal=deal)


def insert(deal, after, before):
    return replace(add(deal, after), kind="insert", before=before)


def change(deal_id, was, deal, token="change", **more):
    return Action("change", token, deal_id, SIDES, deal=deal, was=was, **more)


def remove(deal_id, was, token="remove", kind="remove", **more):
    return Action(kind, token, deal_id, SIDES, was=was, **more)


def after_all(state, *actions):
    for action in actions:
        state = decide(state, action).state
    return state


def outcome_of(state, action):
    """The effect or the refusal's code, and the deals that the match is left with."""
    try:
        effect, state, _ = decide(state, action)
    except RefusedError as refusal:
        effect = refusal.problems[0].code
    return effect, list(state.scoresheet.deals)


THIRD = add(OTHER, "d2")
OTHERS_THIRD = add(OTHER, "d2", "theirs")
WITH_ZEROS = {"tallies": [{"points": 2}, {"points": 0}], "note": ""}

# What came before it, the action, its outcome, and the deals after it. Deals d1 and d2 are stored.
A_PROGRAMS = {
    "a known token": ([THIRD], THIRD, "repeated", [ONE, TWO, OTHER]),
    "a known token, since undone": ([THIRD, remove("new", OTHER)], THIRD, "repeated", [ONE, TWO]),
    "a known token, another deal": ([THIRD], add(ONE, "d2"), "token_reused", [ONE, TWO, OTHER]),
    "the same deal": ([], add(WITH_ZEROS, "d1"), "agreed", [ONE, TWO]),
    "the same, old version": ([], change("d2", TWO, TWO, version=6), "agreed", [ONE, TWO]),
    "an old version": ([], change("d2", TWO, OTHER, version=6), "stale_version", [ONE, TWO]),
    "the current version": ([], change("d2", TWO, OTHER, version=7), "corrected", [ONE, OTHER]),
    "the next deal": ([], THIRD, "added", [ONE, TWO, OTHER]),
    "another deal in its place": ([], add(OTHER, "d1"), "deal_differs", [ONE, TWO]),
    "after an unknown deal": ([], add(OTHER, "unknown"), "not_the_next_deal", [ONE, TWO]),
    "over": ([add(WINNING, "d2", "d3")], add(OTHER, "d3"), "match_over", [ONE, TWO, WINNING]),
    "a removal": ([], remove("d1", ONE, version=7), "removed", [TWO]),
    "a removal, old version": ([], remove("d1", ONE, version=6), "stale_version", [ONE, TWO]),
}
A_PAGES = {
    "a correction": ([], change("d1", ONE, OTHER), "corrected", [OTHER, TWO]),
    "a correction that has moved": (
        [remove("d1", ONE)],
        change("d2", TWO, OTHER),
        "corrected",
        [OTHER],
    ),
    "a correction of a changed deal": ([], change("d1", TWO, OTHER), "deal_changed", [ONE, TWO]),
    "a correction of a removed deal": (
        [remove("d1", ONE)],
        change("d1", ONE, OTHER),
        "deal_changed",
        [TWO],
    ),
    "a correction when it is over": (
        [add(WINNING, "d2", "d3")],
        change("d3", WINNING, OTHER),
        "corrected",
        [ONE, TWO, OTHER],
    ),
    "a forgotten deal": ([], insert(OTHER, "d1", "d2"), "inserted", [ONE, OTHER, TWO]),
    "after a removed deal": ([remove("d2", TWO)], THIRD, "added", [ONE, OTHER]),
    "other seats": ([], add(points(9, 0), "d2", sides=SIDES[::-1]), "added", [ONE, TWO, OTHER]),
    "a side that is gone": ([], add(ONE, "d2", sides=["gone", "s2"]), "seats_changed", [ONE, TWO]),
    "replaced before it came": (
        [add(ONE, "d2", "later", deal_id="new", replaces=["new"])],
        THIRD,
        "token_reused",
        [ONE, TWO, ONE],
    ),
    "replaced after it came": (
        [THIRD],
        add(ONE, "d2", "later", deal_id="new", replaces=["new"]),
        "corrected",
        [ONE, TWO, ONE],
    ),
    "a removal of a changed deal": ([], remove("d1", TWO), "deal_changed", [ONE, TWO]),
    "a second removal": ([remove("d1", ONE)], remove("d1", ONE, "second"), "agreed", [TWO]),
    "an undo too late": ([], remove("d1", ONE, kind="undo"), "not_the_last_deal", [ONE, TWO]),
    "an undo of what another entered too": (
        [OTHERS_THIRD, THIRD],
        remove("new", OTHER),
        "kept",
        [ONE, TWO, OTHER],
    ),
    "an undo by both": (
        [OTHERS_THIRD, THIRD, remove("new", OTHER)],
        remove("theirs", OTHER, "second"),
        "removed",
        [ONE, TWO],
    ),
}
ROWS = A_PROGRAMS | A_PAGES


@pytest.mark.parametrize(("earlier", "action", "outcome", "deals"), ROWS.values(), ids=ROWS)
def test_the_first_row_that_fits_decides(earlier, action, outcome, deals):
    assert outcome_of(after_all(match_of(ONE, TWO), *earlier), action) == (outcome, deals)


@pytest.mark.parametrize(
    ("phone", "again", "outcome"),
    [("B", False, "deal_doubled"), ("B", True, "added"), ("A", False, "added")],
)
def test_the_same_deal_again_is_asked_about_only_from_another_phone(phone, again, outcome):
    state = after_all(match_of(), add(ONE, "", "first", sender=Sender("A", LONG_AGO)))
    second = add(ONE, "first", again=again, sender=Sender(phone, LONG_AGO))
    assert outcome_of(state, second)[0] == outcome


@pytest.mark.parametrize(("between", "outcome"), [("B", "deal_doubled"), ("A", "added")])
def test_a_deal_that_waited_behind_another_is_compared_with_those_they_passed(between, outcome):
    state = after_all(
        match_of(),
        add(ONE, "", "first", sender=Sender("A", LONG_AGO)),
        add(TWO, "first", "second", sender=Sender(between, LONG_AGO)),
    )
    assert outcome_of(state, add(ONE, "second", sender=Sender("B", LONG_AGO)))[0] == outcome


# The seeded evenings in tests/simulation found those below.


def test_an_old_undo_leaves_a_deal_that_was_undone_and_entered_again():
    start = match_of(ONE)
    old_undo = action_at(start, "undo", 1)
    state = after_all(start, action_at(start, "undo", 1), add(ONE, "", deal_id="d1"))
    assert outcome_of(state, old_undo) == ("kept", [ONE])
    assert outcome_of(state, action_at(state, "undo", 1)) == ("removed", [])


def step(state, entry, side, value):
    action = action_at(state, "add", state.result.next_to_finish)
    form = DealForm(state, action, {"entry": entry, entry: str(side), "tap": f"{entry}:{value}"})
    assert form.read()
    return form.filled_in_action()


def test_the_same_step_is_agreed_after_a_later_one_has_answered_its_question_further():
    start = match_of(game="chicago", sides=[[name] for name in NAMES[:4]])
    state = after_all(start, step(start, "first_hand", 0, "pair"))
    state = after_all(state, step(state, "second_hand", 1, "resets"))
    late = step(start, "first_hand", 0, "pair")
    assert outcome_of(state, late) == ("agreed", list(state.scoresheet.deals))
    assert outcome_of(state, step(start, "first_hand", 2, "pair"))[0] == "deal_differs"


def test_a_deal_that_is_given_back_after_a_restore_is_asked_about_if_it_may_be_doubled():
    state = after_all(match_of(), add(ONE, "", "first", sender=Sender("A", LONG_AGO)))
    form = DealForm(state, add(ONE, "first", sender=Sender("B", LONG_AGO)))
    assert form.read()
    assert outcome_of(state, form.filled_in_action()) == ("deal_doubled", [ONE])


def test_a_dealer_that_was_written_in_does_not_hide_a_doubled_deal():
    first = add(ONE | {"dealer": 1}, "", "first", sender=Sender("A", LONG_AGO))
    second = add(ONE, "first", sender=Sender("B", LONG_AGO))
    assert outcome_of(after_all(match_of(), first), second)[0] == "deal_doubled"


def test_removing_a_deal_does_not_take_a_step_that_another_phone_entered_too():
    start = match_of(game="chicago", sides=[[name] for name in NAMES[:4]])
    begun = after_all(start, step(start, "first_hand", 0, "pair"))
    mine, theirs = (step(begun, "second_hand", 1, "flush") for _ in range(2))
    removal = action_at(after_all(begun, mine), "remove", 1)
    both = after_all(begun, theirs, mine)
    assert outcome_of(both, removal) == ("kept", list(both.scoresheet.deals))
    again = action_at(after_all(both, removal), "remove", 1)
    assert outcome_of(after_all(both, removal), again) == ("removed", [])


def test_a_removal_finds_the_senders_own_copy_when_the_deal_that_it_named_is_gone():
    theirs, mine = add(ONE, "", "theirs"), add(ONE, "", "mine")
    removal = action_at(after_all(match_of(), theirs, mine), "remove", 1)
    state = after_all(match_of(), theirs, remove("theirs", ONE), mine)
    assert outcome_of(state, removal) == ("removed", [])


def test_an_old_undo_does_not_take_what_another_phone_has_undone_and_entered_again():
    both = after_all(match_of(), add(ONE, "", "theirs"), add(ONE, "", "mine"))
    again = add(ONE, "", "again", deal_id="theirs")
    state = after_all(both, remove("theirs", ONE), again)
    assert outcome_of(state, action_at(both, "undo", 1)) == ("kept", [ONE])
