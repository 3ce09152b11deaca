"""What is a new request and not a repeat, and forms whose subject has gone."""

from datetime import timedelta

import pytest
from sqlalchemy import delete, func, select

from scorepad.house_rules import routes as rules_routes
from scorepad.players import routes as player_routes
from scorepad.players.operations.editing import add_player, edit_player
from scorepad.storage import receipts
from scorepad.storage.database import db
from scorepad.storage.models import Receipt


@pytest.fixture
def home(phone, group):
    return phone.open(f"/g/{group.edit_key}/")


def test_a_form_that_is_changed_is_a_new_request_even_when_changed_back(home):
    settings = home.follow("Settings")
    for name in ("Stugan", "Hytta", "Stugan"):
        assert settings.press("Save", {"name": name}).texts("h1") == [name]


def test_a_changed_name_makes_another_group(phone):
    form = phone.open("/new-group")
    assert [form.press("Make", {"name": name}).texts("h1") for name in "AB"] == [["A"], ["B"]]


def test_a_form_works_again_after_its_effect_was_taken_back(phone):
    menu = phone.start().follow("Menu")
    menu.press("Discard").press("Bring it back")
    assert "has been discarded" in menu.press("Discard").text


def test_the_same_entry_in_a_fresh_form_is_no_repeat(home):
    added = home.follow("Players").press("Add", {"name": "Kari"})
    assert added.press("Add", {"name": "Kari"}).errors == ["That name belongs to Kari already."]


def test_a_refused_form_saves_no_part_of_itself(phone):
    match = phone.start("Kari", "Ola")
    everyone = phone.open(f"{match.group_url}/players")
    everyone.press("Add", {"name": "Karin"}).follow("Karin").follow("Merge").press(
        "Merge", {"kept": everyone.follow("Kari").url.rpartition("/")[2]}
    )
    names = {"table": "3x1", "seat-0": "Bo", "seat-1": "Kari", "seat-2": "Karin"}
    assert phone.open(f"{match.group_url}/matches/new").press("Start", names).status == 422
    assert everyone.reload().texts(".links .name") == ["Kari", "Ola"]


def test_expired_receipts_are_cleared_out(home, phone, monkeypatch):
    phone.open("/new-group").press("Make", {"name": "Stugan"})
    monkeypatch.setattr(receipts, "KEPT_FOR", timedelta(0))
    home.follow("Players").press("Add", {"name": "Kari"})
    assert db.session.scalar(select(func.count()).select_from(Receipt)) == 1


def delete_once_found(monkeypatch, module, finder):
    """Another phone gets there between the request's first read and its lock."""
    find = getattr(module, finder)

    def interrupted(*arguments):
        found = find(*arguments)
        with db.engine.begin() as other:
            other.execute(delete(type(found)).filter_by(id=found.id))
        return found

    monkeypatch.setattr(module, finder, interrupted)


@pytest.mark.parametrize("button", ["Save", "Delete these"])
def test_house_rules_that_are_deleted_meanwhile_say_so(home, monkeypatch, button):
    form = home.phone.open(f"{home.url}rules/new/kasino/swedish").press("Save").follow("Our rules")
    delete_once_found(monkeypatch, rules_routes, "find_rule_set")
    assert form.press(button).errors == ["These house rules have just been deleted."]
    monkeypatch.undo()
    assert "may have been deleted" in form.press(button).errors[0]


@pytest.mark.parametrize("action", ["rename", "no name", "merge"])
def test_a_player_who_is_merged_meanwhile_says_so(home, group, monkeypatch, action):
    kept, duplicate = add_player(group, "Kari"), add_player(group, "Karin")
    path, button, typed = {
        "rename": ("edit", "Save", {"name": "Karina"}),
        "no name": ("edit", "Save", {"name": ""}),
        "merge": ("merge", "Merge", {"kept": kept.id}),
    }[action]
    form = home.phone.open(f"{home.url}players/{duplicate.id}/{path}")
    delete_once_found(monkeypatch, player_routes, "find_player")
    assert form.press(button, typed).errors == [
        "That player has just been merged with another, or forgotten."
    ]
    monkeypatch.undo()
    assert "may have been merged" in form.press(button, typed).errors[0]


def test_a_player_who_is_merged_just_after_a_refusal_is_not_found(home, group, monkeypatch):
    form = home.phone.open(f"{home.url}players/{add_player(group, 'Karin').id}/edit")

    def interrupted(player, **changes):
        merged = delete(type(player)).filter_by(id=player.id)
        try:
            edit_player(player, **changes)
        finally:
            with db.engine.begin() as other:
                other.execute(merged)

    monkeypatch.setattr(player_routes, "edit_player", interrupted)
    assert form.press("Save", {"name": ""}).status == 404
