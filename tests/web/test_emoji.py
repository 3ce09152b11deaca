"""A player's emoji: chosen on their page, shown on every page, and kept."""

import pytest

from scorepad.players.operations import add_player, edit_player, merge_players
from scorepad.storage.database import db
from tests.support.season import play


def edit_page(match, name):
    return match.phone.open(f"{match.group_url}/players").follow(name).follow("Rename")


def faces(page, within):
    return [face["data-face"] for face in page.html.select(f"{within} .face")]


def version(match):
    return match.phone.client.get(f"{match.url}/version").text


def test_an_emoji_takes_the_initials_place_until_it_is_taken_off(phone):
    match = phone.start()
    assert faces(edit_page(match, "Kari").press("Save", {"emoji": "🐸"}), "h1") == ["🐸"]
    assert faces(match.reload(), "#board") == faces(phone.open("/"), "[data-player]") == ["🐸", "O"]
    edit_page(match, "Kari").press("Save", {"name": "Mari"})
    assert faces(match.reload(), "#board") == ["🐸", "O"]
    edit_page(match, "Mari").press("Save", {"emoji": ""})
    assert faces(match.reload(), "#board") == ["M", "O"]


def test_only_a_new_emoji_tells_watching_phones_to_look_again(phone):
    match = phone.start()
    before = version(match)
    edit_page(match, "Kari").press("Save")
    assert version(match) == before
    edit_page(match, "Kari").press("Save", {"emoji": "🐸"})
    assert version(match) != before


def test_an_emoji_that_is_not_offered_is_refused(phone):
    match = phone.start()
    refused = edit_page(match, "Kari").press("Save", {"emoji": "🐸🐸", "name": "Mari"})
    assert (refused.status, len(refused.errors)) == (422, 1)
    assert faces(match.reload(), "#board") == ["K", "O"]


@pytest.mark.parametrize(("own", "expected"), [(None, "🐸"), ("🐈", "🐈")])
def test_a_merge_takes_the_duplicates_emoji_only_for_lack_of_ones_own(group, own, expected):
    match = play(group, "2025-01-01", "Kari Ola")
    kept, duplicate = match.seats[0].player, add_player(group, "Karin")
    for player, emoji in ((kept, own), (duplicate, "🐸")):
        edit_player(player, player.name, player.colour, emoji, False)
    db.session.refresh(match)
    before = match.version
    merge_players(duplicate, kept)
    db.session.refresh(match)
    assert (kept.emoji, match.version > before) == (expected, own is None)
