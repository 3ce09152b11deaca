"""Starting a ready-made game or a group's own, each as a game of its own."""

import json

import pytest

from scorepad.house_rules.operations import save_rule_set
from scorepad.known_games import READY_MADE
from scorepad.storage.models import RuleSet
from tests.support.api import Api


@pytest.fixture
def api(app, group):
    api = Api(app)
    api.key = group.edit_key
    return api


@pytest.fixture
def new(group):
    return f"/g/{group.edit_key}/matches/new"


def save(group, preset, name, is_default=True, **rules):
    save_rule_set(RuleSet(group_id=group.id, game="pad", preset=preset), name, rules, is_default)


def latest(api):
    return api("GET /matches").json["matches"][0]


def offered(form):
    tables = [each["value"] for each in form.html.select("[name=table]")]
    return tables, [each["data-rule"] for each in form.html.select("[data-rule]")]


def test_each_tile_starts_its_game_by_its_own_rules_whatever_was_typed_before(phone, api, new):
    form = phone.open(f"{new}?game=pad")
    for key, preset in READY_MADE.items():
        chosen = form.press(preset.label.message, {"target": "77", "title": "Gris"})
        assert chosen.texts(".games [aria-current]") == [preset.label.message]
        chosen.press("Start the match")
        assert (latest(api)["preset"], latest(api)["rules"]) == (key, preset.rules)


def test_set_up_offers_a_games_own_sides_and_only_its_questions(phone, new):
    assert offered(phone.open(f"{new}?game=whist")) == (["2x1", "2x2"], ["target"])
    assert offered(phone.open(f"{new}?game=qwixx")) == (["2x1", "3x1", "4x1", "2x2", "5x1"], [])
    assert offered(phone.open(f"{new}?game=golf"))[1] == ["deal_limit"]
    assert offered(phone.open(f"{new}?game=yaniv"))[1] == []


def test_a_game_is_found_by_all_its_names(phone):
    listed = [json.loads(row["data-names"]) for row in phone.open("/").html.select("[data-names]")]
    assert ["Cucumber", "Agurk", "Gurka", "Kurkku"] in listed


def test_a_new_match_and_a_rematch_keep_to_the_game_that_was_played(phone, api, group, new):
    save(group, "standard", "Long", target=1000)
    save(group, "standard", "Gris", is_default=False, title="Gris", wins="lowest", out_from=20)
    for name, kept in (("Yaniv", 201), ("Gris", 20)):
        form = phone.open(new).press(name)
        assert offered(form)[1] == []
        match = form.press("Start the match")
        assert phone.open(new).texts(".games [aria-current]") == [name]
        path = f"/matches/{latest(api)['id']}"
        assert api(f"PUT {path}/deals/1", {"tallies": [{"points": 300}, {"points": 1}]}).json
        assert "Long" not in match.reload().text
        phone.open(f"/g/{api.key}/").press("Play again")
        again = latest(api)
        assert (again["deals"], again["rules"]["out_from"]) == ([], kept)
        assert again["rules"]["target"] is None


def test_a_club_night_draws_a_ready_made_or_own_game_and_then_the_same_again(phone, api, group):
    save(group, "standard", "Gris", is_default=False, title="Gris", wins="lowest", out_from=20)
    draw = f"/g/{api.key}/draws/new"
    for name, kept in (("Yaniv", 201), ("Gris", 20)):
        form = phone.open(draw).press(name)
        for _ in range(2):
            assert form.texts(".which-game b") == [name]
            drawn = form.press("Draw the tables", {"new_names": "Anna, Bo"})
            drawn.press("Draw again").press("Start")
            assert latest(api)["rules"]["out_from"] == kept
            form = phone.open(draw)


def test_each_game_starts_from_a_default_of_its_own(phone, api, group, new):
    save(group, "standard", "Long", target=1000)
    save(group, "skyjo", "Short", target=50)
    save(group, "standard", "Our Gris", title="Gris", target=7)
    for name, target in (("Other game", 1000), ("Skyjo", 50), ("Gris", 7), ("Uno", 500)):
        phone.open(new).press(name).press("Start the match")
        assert latest(api)["rules"]["target"] == target
    for preset, target in ((None, 1000), ("skyjo", 50), ("uno", 500), ("standard", None)):
        match = {"game": "pad", "preset": preset, "sides": [["Kari"], ["Ola"]]}
        assert api("POST /matches", match).json["rules"]["target"] == target


def test_a_games_rules_can_be_read_before_a_match(phone, group, new):
    save(group, "standard", "Our Gris", title="Gris", target=7)
    for address, name in (("/?fresh=1", "Skyjo"), (new, "Skyjo"), (new, "Gris")):
        sheet = phone.open(address).press(name).follow("How to play")
        assert name in sheet.texts("h1")[0]
        assert sheet.follow("New match").texts(".games [aria-current]") == [name]
    assert "Gris" not in phone.open(f"/g/{group.edit_key}/rules/sheet/pad").text
