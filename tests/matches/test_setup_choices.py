"""What is chosen or typed at set-up is what the match gets."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.api import Api


def rules_of(match):
    api = Api(match.phone.client.application, match.group_url.removeprefix("/g/"))
    return api(f"GET {match.url.removeprefix(match.group_url)}").json["rules"]


def names_in(form):
    return [typed for name, typed in form.inputs("#setup").items() if "seat-" in name and typed]


@pytest.fixture
def save_rules(phone, group):
    def save_rules(preset, **typed):
        return phone.open(f"/g/{group.edit_key}/rules/new/{preset}").press("Save", typed)

    return save_rules


def test_a_blank_is_as_the_rules_say_unless_their_value_was_shown_and_cleared(phone, save_rules):
    save_rules("pad/standard", target="13", deal_limit="7")
    asked = ("target", "deal_limit")
    assert [rules_of(phone.start(game="pad"))[key] for key in asked] == [13, 7]
    cleared = rules_of(phone.start(game="pad", rules_shown="y"))
    assert [cleared[key] for key in asked] == [None, None]


def test_no_target_can_be_chosen_without_a_script_and_survives_a_refusal(phone):
    refused = phone.start("Bo", "Bo", target="none")
    assert rules_of(refused.press("Start", {"seat-1": "Cia"}))["target"] is None


def test_a_number_that_the_rules_need_cannot_be_cleared(phone):
    refused = phone.start(game="thirty_one", rules_shown="y")
    assert len(refused.texts("[data-rule=markers] .error")) == len(refused.errors) == 1
    refused = phone.start(variant="finnish", target="none")
    assert refused.errors == ["Counting cards as they are taken needs a target."]


def test_what_is_out_of_sight_is_neither_used_nor_refused(phone):
    match = phone.start(game="thirty_one", stake="lots", **{"seat-2": "x" * 99})
    assert match.texts("#board .name") == ["Kari", "Ola"]


@pytest.mark.parametrize("game", GAMES)
def test_changing_game_keeps_who_plays(phone, game):
    names = ["Åsa & Co", "Bo", "Cia", "Dan"]
    typed = {f"seat-{seat}": name for seat, name in enumerate([*names, "Hidden"])}
    form = phone.open("/?game=pad").press(
        GAMES[game].label.message, typed | {"table": "4x1", "first_dealer": "2", "target": "123"}
    )
    assert (names_in(form), form.errors) == (names, [])
    match = form.press("Start the match")
    assert all(name in match.text for name in names)
    assert (match.texts("h1"), rules_of(match).get("target") == 123) == (
        [GAMES[game].label.message],
        False,
    )
    dealers = ["Cia" in dealer for dealer in match.texts("#board li:has(.tag)")]
    assert dealers == [True] * GAMES[game].presets[0].scoring_class.has_dealer


def test_changing_game_with_nothing_typed_gives_that_games_usual_table(phone):
    assert phone.open("/").press("Canasta").inputs("#setup")["table"] == "2x2"


def test_changing_game_keeps_an_old_matchs_date_and_totals(phone, group):
    typed = {"total-0": "3", "total-1": "4", "played_on": "1999-04-04"}
    form = phone.open(f"/g/{group.edit_key}/matches/new?old=1").press("Mulle", typed)
    match = form.press("Save the match")
    assert (match.totals, "4 Apr 1999" in match.text) == ([3, 4], True)


def test_changing_game_keeps_to_the_group_that_the_form_was_for(phone):
    old = phone.start()
    assert (
        phone.open("/").follow("New match").press("Mulle").press("Start the").group_url
        == old.group_url
    )
    refused = phone.open("/").follow("in a new group").press("Start the", {"target": "x"})
    assert refused.press("Mulle").press("Start the").group_url != old.group_url


def test_a_title_on_the_pad_is_played_as_it_was_last_time(phone):
    phone.start(game="pad", title="Hearts", wins="lowest", target="100")
    again = rules_of(phone.start(game="pad", title="hearts"))
    assert (again["wins"], again["target"]) == ("lowest", 100)
    assert rules_of(phone.start(game="pad", title="Hearts", target="50"))["target"] == 50
    assert rules_of(phone.start(game="pad", title="Yatzy"))["wins"] == "highest"


def test_an_import_under_a_known_title_has_its_winners(phone):
    home = phone.start(game="pad", title="Hearts", wins="lowest").group_url
    typed = {"game": "pad", "title": "hearts", "pasted": "Date,Kari,Ola\n2024-03-28,100,11"}
    standings = phone.open(f"{home}/data/import").press("Show what", typed).press("Import them")
    assert standings.texts("#standings .name") == ["Ola", "Kari"]


def test_house_rules_apply_as_saved_at_any_table(phone, save_rules):
    save_rules("canasta/classic", name="One canasta")
    assert rules_of(phone.start(game="canasta"))["canastas_to_go_out"] == 1
    assert rules_of(phone.start(game="canasta", variant="standard"))["canastas_to_go_out"] == 2
    save_rules("canasta/three_pairs", name="Big")
    four = rules_of(phone.start(*"ABCD", game="canasta", table="2x2"))
    assert (four["decks"], four["target"]) == (3, 7500)


def test_the_api_applies_house_rules_as_saved_too(app, group, save_rules):
    save_rules("canasta/three_pairs")
    match = Api(app, group.edit_key)("POST /matches", {"game": "canasta", "sides": [["A"], ["B"]]})
    assert (match.json["rules"]["decks"], match.json["rules"]["target"]) == (3, 7500)
