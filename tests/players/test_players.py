"""Players: their names, their emoji, and merging two into one."""

import pytest

from scorepad.matches.operations import matches
from scorepad.players.operations.editing import add_player, edit_player, merge_players
from scorepad.storage.database import db
from tests.support.season import play


def player_page(match, name):
    return match.phone.open(match.group_url + "/players").follow(name)


def test_case_spacing_and_composition_make_no_new_player(phone):
    for spelling in ("Åsa", " åsa ", "A\u030asa"):
        match = phone.start(spelling, "Bo")
    players = phone.open(match.group_url + "/players")
    assert sorted(players.texts(".links .name")) == ["Bo", "Åsa"]
    assert players.press("Add", {"name": "ÅSA"}).errors == ["That name belongs to Åsa already."]


def test_a_new_name_reaches_the_history(phone):
    match = phone.start().save_points(16, 0)
    player_page(match, "Kari").follow("Rename").press("Save", {"name": "Karin"})
    assert "Karin wins!" in match.reload().text


def test_a_retired_player_keeps_their_results_but_is_not_offered(phone):
    match = phone.start().save_points(16, 0)
    player_page(match, "Kari").follow("Rename").press("Save", {"retired": "y"})
    assert phone.open("/").follow("New match").texts("[data-player]") == ["Ola"]
    assert "Kari" in phone.open(match.group_url + "/standings").text


def test_players_who_have_met_cannot_be_merged(phone):
    merge = player_page(phone.start(), "Kari").follow("Merge")
    refused = merge.press("Merge", {"kept": merge.html.select_one("[name=kept]")["value"]})
    assert "Kari and Ola both sat in a match on" in refused.errors[0]


def test_a_guests_seat_can_be_given_to_a_player(phone):
    match = phone.start("", "Ola").save_points(16, 0)
    seats = match.follow("Menu").follow("Change who played")
    assert seats.press("Save", {"seat-0": "ola"}).errors == ["Ola can’t sit in two seats."]
    assert "Kari wins!" in seats.press("Save", {"seat-0": "Kari"}).text
    assert phone.open(match.group_url + "/standings").texts("#standings .name") == ["Kari", "Ola"]


def test_drawn_seats_keep_everyone_and_the_chosen_dealer(phone):
    orders = set()
    for _ in range(12):
        match = phone.start("A", "B", "C", "D", draw_seats="y", first_dealer="2")
        orders.add(tuple(match.texts("#board .name")))
        assert match.texts("#board li:has(.tag) .name") == ["C"]
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"ABCD"}


def test_a_match_moves_to_another_group_with_its_players(phone):
    right = phone.start("Kari", "Bo")
    wrong = phone.open("/?fresh=1").press("Start", {"seat-0": "kari", "seat-1": "Ola"})
    move = wrong.save_points(16, 0).follow("Menu").follow("Move it")
    moved = move.press("Move", {"target": move.html.select_one("[name=target]")["value"]})
    assert (moved.group_url, moved.texts("#board .name")) == (right.group_url, ["Kari", "Ola"])
    assert wrong.reload().status == 404


def test_an_older_page_does_not_undo_a_renaming(phone, group):
    url = f"/g/{group.edit_key}/players/{add_player(group, 'Kari').id}/edit"
    first, older = phone.open(url), phone.open(url)
    first.press("Save", {"name": "Karin", "retired": "y"})
    older.press("Save", {"colour": "5"})
    saved = phone.open(url).inputs("main form")
    assert (saved["name"], saved["retired"], saved["colour"]) == ("Karin", "y", "5")


@pytest.mark.parametrize("retired", [(False, True), (True, False), (True, True)])
def test_a_merged_player_is_retired_only_if_both_spellings_were(group, retired):
    both = [add_player(group, name) for name in ("Karin", "Kari")]
    for player, is_retired in zip(both, retired, strict=True):
        edit_player(player, player.name, player.colour, None, is_retired)
    merge_players(*both)
    assert both[1].retired == all(retired)


def test_the_discarded_match_that_prevents_a_merge_is_one_tap_away(phone, group):
    match = play(group, "2025-01-01", "Karin Kari")
    matches.discard_match(match)
    merge = phone.open(f"/g/{group.edit_key}/players").follow("Karin").follow("Merge")
    kept = {"kept": match.seats[1].player_id}
    menu = (
        merge.press("Merge", kept).follow("Open that match").press("Bring it back").follow("Menu")
    )
    menu.follow("Change who").press("Save", {"seat-0": ""})
    assert "Karin is now Kari." in merge.press("Merge", kept).text


def test_a_near_identical_spelling_is_offered_first(phone, group):
    for name in ("Sören Ek", "Bo", "Søren Ek", "Anna"):
        add_player(group, name)
    merge = phone.open(f"/g/{group.edit_key}/players").follow("Sören Ek").follow("Merge")
    assert merge.texts("main .choice") == ["Søren Ek", "Anna", "Bo"]


def test_history_filtered_by_a_merged_player_blames_the_merge_and_not_the_link(phone, group):
    both = [add_player(group, name) for name in ("Karin", "Kari")]
    history = phone.open(f"/g/{group.edit_key}/history?player={both[0].id}")
    merge_players(*both)
    assert history.reload().errors == [
        "There is no such player. They may have been merged or forgotten."
    ]


def edit_page(match, name):
    return match.phone.open(f"{match.group_url}/players").follow(name).follow("Rename")


def faces(page, within):
    return [face["data-face"] for face in page.html.select(f"{within} .face")]


def version(match):
    return match.phone.client.get(f"{match.url}/version").text


def test_an_emoji_takes_the_initials_place_until_it_is_taken_off(phone):
    match = phone.start()
    assert faces(edit_page(match, "Kari").press("Save", {"emoji": "🐸"}), "h1") == ["🐸"]
    assert (
        faces(match.reload(), "#board")
        == faces(phone.open("/?game=kasino"), "[data-player]")
        == ["🐸", "O"]
    )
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
