"""A group with no name of its own is called after its players."""

import pytest

from scorepad.groups.operations import create_group
from scorepad.players.operations.editing import add_player

LONG = ["Ann-Christin Bergström", "Carl-Gustaf Lindqvist", "Maximiliana Öberg"]


@pytest.mark.parametrize(
    ("players", "name"),
    [
        ([], "Our table"),
        (["Kari"], "Kari"),
        (["Ola", "Kari"], "Ola & Kari"),
        (["Kari", "Ola", "Åsa", "Bo"], "Kari, Ola, Åsa & Bo"),
        (["Kari", "Ola", "Åsa", "Bo", "Cia", "Dan"], "Kari, Ola & co."),
        (LONG, "Ann-Christin, Carl-Gustaf & co."),
        (["<b>", "Ola"], "<b> & Ola"),
    ],
)
def test_a_group_is_called_after_its_first_players(app, phone, players, name):
    with app.app_context():
        group = create_group()
        for each in players:
            add_player(group, each)
    assert phone.open(f"/g/{group.edit_key}/").texts("h1") == [name]


def test_the_name_is_the_same_offline_and_on_the_home_screen(phone):
    home = phone.start().group_url
    for path in ("kit", "manifest.webmanifest"):
        assert phone.client.get(f"{home}/{path}").json["name"] == "Kari & Ola"


def test_the_name_follows_the_players(phone):
    home = phone.start("Kari", "Ola", "Bo").group_url

    def edit(name):
        player = phone.open(f"{home}/players").follow(name)
        return phone.open(player.url.partition("?")[0] + "/edit")

    edit("Kari").press("Save", {"name": "Karin"})
    assert phone.open(f"{home}/").texts("h1") == ["Karin, Ola & Bo"]
    edit("Ola").press("Save", {"retired": "y"})
    assert phone.open(f"{home}/").texts("h1") == ["Karin & Bo"]


def test_a_tables_key_does_not_reveal_the_players_in_the_name(phone, other_phone):
    phone.start("Kari", "Ola")
    share = phone.open(phone.start("Åsa", "Bo").url + "/share?link=table")
    rules = other_phone.open(share.html.select_one("#link")["value"] + "/rules")
    assert (rules.status, "Kari" in rules.response.text) == (200, False)
