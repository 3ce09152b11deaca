"""The decision on a save, with no database."""

import pytest

from scorepad.core.problems import ConflictError
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.saving import (
    AsNext,
    AtVersion,
    Before,
    InPlaceOf,
    Ledger,
    RemoveRequest,
    SaveRequest,
    decide,
    decide_removal,
)
from scorepad.games.registry import read_scoresheet
from tests.support.matches import document, points

ONE, TWO, OTHER = points(1, 0), points(2, 0), points(0, 9)
SCORESHEET = read_scoresheet(document(ONE, TWO))
PLAYING = Ledger(version=7, finished=False)


def print_of(deal):
    return fingerprint(deal, SCORESHEET.scoring)


def named(decision):
    return decision.problems[0].code if isinstance(decision, ConflictError) else decision


@pytest.mark.parametrize(
    ("number", "deal", "basis", "decision"),
    [
        (3, OTHER, AsNext(), "added"),
        (3, TWO, AsNext(after=print_of(TWO)), "added"),
        (3, TWO, AsNext(after=print_of(ONE)), "deal_doubled"),
        (4, OTHER, AsNext(), "not_the_next_deal"),
        (2, TWO, AsNext(), "agreed"),
        (2, OTHER, AsNext(), "deal_differs"),
        (2, TWO, AtVersion(6), "agreed"),
        (2, OTHER, AtVersion(6), "stale_version"),
        (2, OTHER, AtVersion(7), "corrected"),
        (3, OTHER, AtVersion(7), "added"),
        (1, OTHER, InPlaceOf(print_of(ONE)), "corrected"),
        (1, OTHER, InPlaceOf(print_of(TWO)), "deal_changed"),
        (3, OTHER, InPlaceOf(print_of(TWO)), "deal_changed"),
        (1, ONE, Before(print_of(ONE)), "inserted"),
        (1, OTHER, Before(print_of(TWO)), "deal_changed"),
    ],
)
def test_a_save_is_decided_by_what_its_sender_saw(number, deal, basis, decision):
    assert named(decide(SCORESHEET, SaveRequest(number, deal, basis), PLAYING)) == decision


@pytest.mark.parametrize(("came_with", "decision"), [(OTHER, "repeated"), (ONE, "token_reused")])
def test_a_known_token_settles_it_whatever_has_happened_since(came_with, decision):
    ledger = Ledger(version=7, finished=True, token_came_with=print_of(came_with))
    assert named(decide(SCORESHEET, SaveRequest(9, OTHER, AtVersion(1)), ledger)) == decision


def test_a_finished_match_takes_corrections_but_no_new_deal():
    over = Ledger(version=7, finished=True)
    assert named(decide(SCORESHEET, SaveRequest(3, OTHER), over)) == "match_over"
    assert decide(SCORESHEET, SaveRequest(2, OTHER, AtVersion(7)), over) == "corrected"


@pytest.mark.parametrize(
    ("number", "basis", "decision"),
    [
        (1, InPlaceOf(print_of(ONE)), "removed"),
        (1, InPlaceOf(print_of(TWO)), "deal_changed"),
        (2, AtVersion(7), "removed"),
        (2, AtVersion(6), "stale_version"),
        (3, AtVersion(7), "deal_changed"),
    ],
)
def test_a_removal_takes_only_the_deal_that_was_seen(number, basis, decision):
    assert named(decide_removal(SCORESHEET, RemoveRequest(number, basis), PLAYING)) == decision
