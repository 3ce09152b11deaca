"""Playing on, and playing again."""

import pytest

from tests.support.api import Api
from tests.support.matches import deal, document, points
from tests.support.season import play
from tests.support.worker import stored_in


def save_house_rules(match, **typed):
    page = match.phone.open(f"{match.group_url}/rules/new/kasino/norwegian")
    return page.press("Save", {"name": "Ours", "is_default": "y", **typed})


def test_a_rematch_goes_back_to_the_target_from_before_playing_on(phone):
    won = phone.start().save_points(16, 3).press("Play on", {"to": "21"}).save_points(8, 4)
    won = won.press("Play on", {"to": "30"}).save_points(9, 3)
    assert "to 16" in won.press("Rematch").text


def test_a_rematch_keeps_a_target_that_was_set_on_purpose(phone):
    match = phone.start().save_points(16, 3).press("Play on", {"to": "21"})
    match = match.follow("Menu").follow("this match’s rules").press("Save", {"target": "20"})
    assert "to 20" in match.save_points(8, 4).press("Rematch").text


def test_the_usual_target_survives_an_export(app, api, phone):
    url = api("POST /matches", document(points(16, 3))).json["url"]
    phone.open(url).press("Play on", {"to": "21"}).save_points(8, 4)
    moved = Api(app, api("POST /import", api("GET /export").json).json["key"])
    assert (
        "to 16" in phone.open(moved("GET /matches").json["matches"][0]["url"]).press("Rematch").text
    )


def test_a_rematch_can_follow_house_rules_that_have_changed(phone):
    won = phone.start(variant="norwegian").save_points(16, 3)
    assert "Rematch under" not in won.text
    save_house_rules(won, target="21")
    assert "Target: 21." in won.reload().text
    rematch = won.reload().press("Rematch under “Ours”")
    assert ("to 21" in rematch.text, "differ" in rematch.text) == (True, False)
    assert "Rematch under" not in rematch.save_points(21, 3).text


def test_a_rematch_under_the_old_rules_says_so(phone):
    won = phone.start(variant="norwegian").save_points(16, 3)
    save_house_rules(won, target="21")
    rematch = won.press("Rematch")
    assert ("to 16" in rematch.text, "differ from “Ours”" in rematch.text) == (True, True)


def test_a_match_that_is_won_again_lets_go_of_a_finished_rematch(phone):
    won = phone.start().save_points(16, 3)
    old = won.press("Rematch").save_points(3, 16)
    again = won.reload().press("Undo deal 1").save_points(17, 3)
    assert not again.html.select("[data-rematch]")
    assert again.press("Rematch").url not in (old.url, won.url)


def test_a_match_that_is_won_again_keeps_a_rematch_under_way(phone):
    won = phone.start().save_points(16, 3)
    rematch = won.press("Rematch")
    again = won.reload().press("Undo deal 1").save_points(17, 3)
    assert again.follow("Go to the rematch").url == rematch.url


def test_playing_on_says_in_plain_words_what_to_choose(phone):
    won = phone.start(game="pad", deal_limit="1").save_points(5, 3)
    assert won.press("Play on").errors == ["Choose a number above 1."]
    [too_many] = won.press("Play on", {"to": "5000"}).errors
    assert too_many.startswith("Use a whole number from 1 to")


@pytest.mark.parametrize("round_names", ["", "Trekk, Kast"])
def test_unchanged_house_rules_on_the_pad_do_not_differ(group, phone, round_names):
    form = phone.open(f"/g/{group.edit_key}/rules/new/pad/standard")
    form.press("Save", {"name": "Ours", "target": "100", "round_names": round_names})
    won = phone.start(game="pad").save_points(100, 1)
    assert "wins!" in won.text
    assert "differ" not in won.text + won.press("Rematch").text


def test_the_plain_pad_has_no_house_rule(phone):
    assert "house rule" not in phone.open(f"{phone.start(game='pad').url}/rules").text


@pytest.mark.parametrize(
    ("names", "preset"),
    [(["Kari", "Ola"], "two_players"), (["Kari", "Ola", "Åsa"], "three_players")],
)
def test_a_rematch_under_house_rules_keeps_the_tables_own_variant(group, phone, names, preset):
    form = phone.open(f"/g/{group.edit_key}/rules/new/canasta/classic")
    listed = form.press("Save", {"name": "Ours", "target": "3000"})
    won = phone.start(*names, game="canasta").save_points(3000, *[0] * (len(names) - 1))
    listed.follow("Ours").press("Save", {"target": "4000"})
    rematch = won.reload().press("Rematch under “Ours”")
    assert rematch.texts(".status") == ["Ours · Deal 1 · to 4,000"]
    assert stored_in(rematch.html)["document"]["preset"] == preset


def test_play_on_is_not_offered_when_only_one_player_is_left_in(group, phone):
    rules = {"game": "thirty_one", "rules": {"markers": 1, "deal_limit": 1}}
    match = play(group, "2025-01-01", "Kari Ola", deal({"lowest": True}, {}), **rules)
    won = phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")
    assert ("Ola wins!" in won.text, "Play on" in won.text) == (True, False)


def test_play_on_raises_the_limit_that_ended_the_match(group, phone):
    rules = {"game": "chicago", "rules": {"chicago_to_win": True, "deal_limit": 1}}
    match = play(group, "2025-01-01", "Kari Ola", points(60, 1), **rules)
    won = phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")
    assert "Deal 2 of 5" in won.press("Play on", {"to": "5"}).text
