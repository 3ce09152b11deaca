import pytest

from scorepad.matches.operations import matches
from scorepad.players.operations import add_player, edit_player, merge_players
from tests.support.season import play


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
