"""A set-up form that is come back to, to which a script gives a new `form_token`."""

import pytest


@pytest.fixture
def form(phone, group):
    return phone.open(f"/g/{group.edit_key}/matches/new")


def test_an_unplayed_match_is_found_again_with_the_lots_that_were_drawn(form):
    typed = {"draw_seats": "y", "first_dealer": "draw", "seat-0": "Kari", "seat-1": "Ola"}
    assert len({form.press("Start", typed | {"form_token": token}).url for token in "abcd"}) == 1


def test_a_changed_form_and_a_fresh_one_each_start_another(form):
    changed = form.press("Start", {"form_token": "b", "target": "21"})
    assert len({changed.url, form.press("Start").url, form.reload().press("Start").url}) == 3


def test_a_discarded_match_is_not_found_again(form):
    first = form.press("Start")
    first.follow("Menu").press("Discard")
    assert form.press("Start", {"form_token": "b"}).url != first.url
