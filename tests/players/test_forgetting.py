"""A player who asks to be forgotten, and the old spellings of a name."""

import pytest
from sqlalchemy import text

from scorepad.core.limits import MAX_NOTE
from scorepad.groups.operations import create_group
from scorepad.players.operations.editing import add_player, edit_player
from scorepad.players.operations.forgetting import forget_alias, forget_player
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import Base, db
from tests.support.matches import document, points
from tests.support.season import play
from tests.support.site import app_for


@pytest.fixture(scope="module")
def app(new_site):
    """Every table is searched, so other modules' names must not be in them."""
    return app_for(new_site())


def tables_that_hold(app, name):
    with app.app_context():
        return [
            table.name
            for table in Base.metadata.sorted_tables
            for row in db.session.execute(text(f"SELECT * FROM {table.name}"))
            if name.lower() in repr(tuple(row)).lower()
        ]


def edit_page(phone, home, name):
    return phone.open(f"{home}/players").follow(name).follow("Rename")


def noted(note):
    return points(8, 3) | {"note": note}


def test_a_forgotten_players_names_are_stored_nowhere(app, api, phone, other_phone):
    home = f"/g/{api.key}"
    other_phone.open(f"{home}/draws/new?game=kasino").press("Draw", {"new_names": "Gunvor, Ola"})
    match = api.start(document(noted("gunvor dealt"), sides=[["Gunvor"], ["Ola"]]))
    api(f"PUT {match}/deals/1", points(16, 3) | {"note": "Gunvors best deal"}, version=1)
    discarded = api.start(document(noted("Gunvor made coffee"), sides=[["Bo"], ["Ola"]]))
    api.start(document(sides=[["Bo"], ["Ola"]], final_totals=[16, 2], note="At Gunvor’s"))
    api(f"DELETE {discarded}", version=1)
    api("POST /draws", {"game": "kasino", "players": ["Gunvor", "Bo"], "sides": 2, "team_size": 1})
    sheet = b"Date,Gunvor,Ola\n2024-03-28,16,11\n"
    phone.open(f"{home}/data/import").press("Show what", {"file": sheet, "game": "kasino"}).press(
        "Import"
    )
    with app.app_context():
        db.session.execute(
            text("UPDATE imports SET name = 'gunvor_2024.csv', choices = :choices"),
            {"choices": '{"left_out": ["Gunvor sum", "Place"], "joined": ["GUNVOR"]}'},
        )
        db.session.commit()
    edit_page(phone, home, "Gunvor").press("Save", {"name": "Torunn"})
    assert {*tables_that_hold(app, "Gunvor")} == {
        *("players", "matches", "changes", "imports", "receipts")
    }
    version = api(f"GET {match}").json["version"]

    asked = edit_page(phone, home, "Torunn").follow("Forget this player")
    assert "Torunn becomes a guest" in asked.text
    assert asked.press("Forget").texts(".links .name") == ["Bo", "Ola"]

    assert tables_that_hold(app, "Gunvor") == tables_that_hold(app, "Torunn") == []
    after = api(f"GET {match}").json
    assert (after["sides"], after["result"]["totals"]) == ([[None], ["Ola"]], [16, 3])
    assert after["version"] > version
    export = api("GET /export")
    assert export.json["imports"][0]["choices"]["left_out"] == ["Place"]
    restored = phone.open("/restore").press("Restore", {"file": export.data})
    assert "The group is restored" in restored.text


def test_a_forgotten_name_leaves_the_free_text_of_house_rules_and_every_copy(app, api, phone):
    home = f"/g/{api.key}"
    phone.open(f"{home}/rules/for/kasino").press("Save", {"how_we_play": "Vigdis deals\nNo talk"})
    match = api.start(document(sides=[["Vigdis"], ["Ola"]]))
    others = api.start(document(sides=[["Bo"], ["Ola"]]))
    api(f"PATCH {match}", {"rules": {"how_we_play": "Vigdis shuffles"}}, version=1)
    assert {*tables_that_hold(app, "Vigdis")} >= {"rule_sets", "matches", "revisions"}
    edit_page(phone, home, "Vigdis").follow("Forget this player").press("Forget")
    assert tables_that_hold(app, "Vigdis") == []
    after = api(f"GET {others}").json
    assert (after["rules"]["how_we_play"], after["version"]) == ("… deals\nNo talk", 2)


def test_a_player_with_no_matches_is_deleted_and_the_name_is_free(phone, group):
    home = f"/g/{group.edit_key}"
    add_player(group, "Kari")
    asked = edit_page(phone, home, "Kari").follow("Forget this player")
    assert "Kari has no matches" in asked.text
    everyone = asked.press("Forget")
    assert everyone.texts(".links .name") == []
    assert everyone.press("Add", {"name": "Kari"}).texts(".links .name") == ["Kari"]


def test_an_old_name_is_hidden_from_watchers_and_can_be_forgotten(app, api, phone, other_phone):
    home = f"/g/{api.key}"
    match = api.start(document(noted("Ingolf dealt"), sides=[["Ingolf"], ["Ola"]]))
    page = edit_page(phone, home, "Ingolf").press("Save", {"name": "Ingrid"})
    assert "Also written Ingolf" in page.text
    assert "Ingolf" not in other_phone.open(page.url.replace(api.key, api.group["view_key"])).text
    page.follow("Rename").press("Forget “Ingolf”")
    assert tables_that_hold(app, "Ingolf") == []
    after = api(f"GET {match}").json
    assert (after["sides"][0], after["deals"][0]["note"]) == (["Ingrid"], "Ingrid dealt")


@pytest.mark.parametrize(
    ("sides", "note", "left"),
    [
        ("Per Ola", "PER won, per's deal", "… won, …'s deal"),
        ("Per Ola", "Perfect, said Per Olsen to Jesper", "Perfect, said Per Olsen to Jesper"),
        ("Bo Ola", "Per says 2 per sweep", "… says 2 per sweep"),
    ],
)
def test_other_names_and_words_in_a_note_are_spared(group, sides, note, left):
    per = add_player(group, "Per")
    add_player(group, "Per Olsen")
    match = play(group, "2025-01-01", sides, noted(note))
    forget_player(per)
    assert match.deals[0]["note"] == left


def test_a_longer_name_never_makes_a_note_too_long(group):
    rest = " " + "x" * (MAX_NOTE - 3)
    match = play(group, "2025-01-01", "Bo Ola", noted(f"Bo{rest}"))
    player = Roster(group.id).find("Bo")
    edit_player(player, "Bodil", player.colour, None, retired=False)
    forget_alias(player, "Bo")
    assert match.deals[0]["note"] == f"…{rest}"


def test_a_namesake_in_another_group_is_left_alone(app, phone, group):
    other = create_group("Other")
    theirs = play(other, "2025-01-01", "Solveig Ola", noted("Solveig dealt"))
    add_player(other, "Solvei")
    merge = edit_page(phone, f"/g/{other.edit_key}", "Solvei").follow("Merge")
    merge.press("Merge", {"kept": theirs.seats[0].player_id})
    before = tables_that_hold(app, "Solveig")
    forget_player(add_player(group, "Solveig"))
    assert tables_that_hold(app, "Solveig") == before
    assert {*before} == {"players", "matches", "receipts"}
