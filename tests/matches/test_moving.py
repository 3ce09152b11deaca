"""A match that moves to another group keeps no tie to the one that it leaves."""

from datetime import date

import pytest

from scorepad.games.registry import read_scoresheet
from scorepad.groups.operations import create_group, find_group
from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.matches.operations.terms import move_match
from scorepad.storage import revisions
from scorepad.storage.models import Import
from scorepad.transfer.operations.importing.storing import (
    Basis,
    NewMatch,
    imports_of,
    store_import,
    undo_import,
)
from tests.support.matches import document, points
from tests.support.releases import RELEASES
from tests.support.season import play
from tests.support.site import app_for


@pytest.fixture
def other_group(group):
    return create_group("Byen")


def test_undoing_an_import_leaves_a_match_that_has_moved(group, other_group):
    record, sheet = Import(group_id=group.id, name="old.csv"), document(final_totals=[16, 4])
    results = [NewMatch(read_scoresheet(sheet), date(2024, 1, 2), each) for each in "ab"]
    store_import(record, Basis(frozenset(), (), ("Kari", "Ola"), {}), results)
    moved, _ = newest_matches(Selection(group.id), 9)
    move_match(moved, other_group)
    undo_import(group.id, record.id, ())
    assert newest_matches(Selection(group.id), 9) == []
    assert newest_matches(Selection(other_group.id), 9) == [moved]


def test_its_log_names_the_same_people_in_the_other_group(group, other_group):
    match = play(group, "2025-01-02", "Kari Ola", points(8, 3))
    matches.amend_match(match, {"named_winners": [1]})
    move_match(match, other_group)
    [revised] = revisions.revisions_of(match, 9)
    assert revised.before["sides"] == revised.after["sides"]


def test_an_upgrade_frees_a_match_that_was_moved_before_it(new_site):
    release = RELEASES["7900581"]
    with app_for(release.fill(new_site())).app_context():
        home = find_group(release.key)
        before = len(newest_matches(Selection(home.id), 999))
        for record in imports_of(home.id):
            undo_import(home.id, record.id, ())
        assert len(newest_matches(Selection(home.id), 999)) < before
        other = find_group(release.answers["other_key"])
        assert matches.find_match(other, release.answers["named"]["moved"])
