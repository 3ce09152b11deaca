"""Finding a game's house rules, what their form shows, and changing its preset."""

import pytest

from scorepad.games.registry import GAMES
from tests.support.matches import document

KASINOS_FIVE = [
    "target",
    "most_spades_points",
    "ace_one_or_fourteen",
    "building",
    "last_card_sweep",
]


def in_view(page):
    inputs = page.html.select(".rules > div.rule input")
    return list(dict.fromkeys(each["name"] for each in inputs))


def values(page, *names):
    return [page.inputs(".rules").get(name) for name in names]


def based_on(page):
    return page.texts(".based-on summary")[0].removeprefix("Based on: ")


@pytest.fixture
def listed(phone, api):
    return phone.open(f"/g/{api.key}/rules")


@pytest.fixture
def kasino(listed):
    return listed.follow("Kasino")


def test_a_tile_opens_new_rules_from_the_variant_played_and_then_the_default(api, listed):
    api.start(document(preset="swedish"))
    new = listed.follow("Kasino")
    assert (based_on(new), values(new, "most_spades_points")) == ("Swedish", ["2"])
    saved = new.press("Save", {"target": "30"}).follow("Kasino")
    assert (saved.texts("h1"), values(saved, "target")) == (["Kasino · Our rules"], ["30"])
    assert len(saved.press("Save", {"target": "31"}).texts(".rule-sets a")) == 1


def test_a_second_set_is_offered_a_name_of_its_own(kasino):
    second = kasino.press("Save").follow("Kasino").follow("Make another")
    assert second.press("Save").texts(".rule-sets b") == ["Our rules 2", "Our rules"]


def test_a_watcher_is_led_to_the_rules_sheet(api, kasino, other_phone):
    kasino.press("Save", {"name": "Påske"})
    listed = other_phone.open(f"/g/{api.group['view_key']}/rules")
    for label in ("Påske", "Kasino"):
        assert listed.follow(label).texts("h1") == ["Kasino · Påske"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_form_opens_on_five_rules_at_most_and_holds_them_all(phone, api, game):
    for preset in game.variants:
        form = phone.open(f"/g/{api.key}/rules/new/{game.key}/{preset.key}")
        assert 1 <= len(in_view(form)) <= 5
        held = {each["name"] for each in form.html.select(".rule [name]")}
        assert held >= {rule.key for rule in preset.declared}


def test_a_rule_that_is_changed_or_refused_is_never_folded(kasino):
    assert in_view(kasino) == KASINOS_FIVE
    refused = kasino.press("Save", {"decks": "3", "sweeps_cancel": "y"})
    assert in_view(refused) == [*KASINOS_FIVE, "decks", "sweeps_cancel"]
    saved = refused.press("Save", {"decks": "1"}).follow("Kasino")
    assert in_view(saved) == [*KASINOS_FIVE, "sweeps_cancel"]


def test_a_rule_with_no_effect_gives_its_place_to_the_one_that_it_needs(kasino):
    assert in_view(kasino.press("Finnish")) == [*KASINOS_FIVE[:4], "late_sweeps"]


def test_another_preset_keeps_what_was_changed_and_saves_nothing_yet(listed, kasino):
    typed = {"name": "Hytta", "target": "30", "how_we_play": "No talk"}
    swedish = kasino.press("Swedish", typed)
    assert values(swedish, *typed, "most_spades_points") == [*typed.values(), "2"]
    assert listed.reload().texts(".rule-sets a") == []
    assert swedish.press("Save").texts(".rule-sets small") == [
        "Kasino · Swedish · Target: 30 · How we play: No talk"
    ]


def test_a_saved_set_can_be_based_on_a_preset_with_other_rules(phone, api):
    markers = phone.open(f"/g/{api.key}/rules/for/thirty_one")
    saved = markers.press("Save", {"markers": "3", "three_of_a_kind": "y"}).follow("Our rules")
    stakes = saved.press("For stakes").press("Save", {"stake": "5"}).follow("Our rules")
    assert based_on(stakes) == "For stakes"
    assert values(stakes, "stake", "three_of_a_kind", "markers") == ["5", "y", None]


def test_an_older_page_does_not_undo_another_phones_change_of_preset(kasino):
    older = kasino.press("Save").follow("Our rules")
    older.reload().press("Swedish").press("Save")
    listed = older.press("Save", {"target": "30"})
    assert listed.texts(".rule-sets small") == ["Kasino · Swedish · Target: 30"]
