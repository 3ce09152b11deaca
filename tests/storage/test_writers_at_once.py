"""Changes to a whole group, made while its tables save."""

from functools import partial

import pytest
from sqlalchemy import event, text

from scorepad.groups.operations import create_group, find_group, replace_edit_key
from scorepad.matches.operations import matches
from scorepad.matches.operations.terms import move_match
from scorepad.storage.database import db
from scorepad.transfer.operations.importing.storing import imports_of, undo_import
from tests.support.api import Api, outcome
from tests.support.matches import document, points
from tests.support.phone import Phone
from tests.support.races import at_once


def test_the_link_can_be_replaced_while_tables_save(app):
    def play(api, match):
        return [outcome(api(f"PUT {match}/deals/{n}", points(n, 0))) for n in range(1, 4)]

    def replace_link(key):
        with app.app_context():
            return replace_edit_key(find_group(key), key)

    for _ in range(5):
        api = Api.for_new_group(app)
        tables = [api.start(document(game="pad")) for _ in range(3)]
        saving = [partial(play, Api(app, api.key), match) for match in tables]
        new_key, *played = at_once(partial(replace_link, api.key), *saving)
        assert {each for table in played for each in table} <= {201, (401, "wrong_key")}
        stored = Api(app, new_key)
        assert [len(stored(f"GET {match}").json["deals"]) for match in tables] == [
            table.count(201) for table in played
        ]


def undo_the_import(app, api, _match_id):
    with app.app_context():
        group = find_group(api.key)
        undo_import(group.id, imports_of(group.id)[0].id, [])


def move_the_match(app, api, match_id):
    with app.app_context():
        match = matches.find_match(find_group(api.key), match_id)
        move_match(match, create_group("Other"))


@pytest.mark.parametrize("take_away", [undo_the_import, move_the_match])
@pytest.mark.parametrize(
    ("request_line", "body"),
    [
        ("PUT {}/deals/1", points(8, 3)),
        ("PATCH {}", {"played_on": "2024-01-01"}),
        ("DELETE {}", None),
    ],
)
def test_a_write_to_a_match_that_has_just_left_the_group_is_not_found(
    app, api, take_away, request_line, body
):
    sheet = {"pasted": "Date,Kari,Ola\n2024-03-09,16,9", "game": "kasino"}
    Phone(app).open(f"/g/{api.key}/data/import").press("Show what", sheet).press("Import them")
    [match] = api("GET /matches").json["matches"]
    waiting = [partial(take_away, app, api, match["id"])]

    def before_the_lock(_connection, _cursor, statement, *_):
        if waiting and statement.startswith("UPDATE"):
            at_once(waiting.pop())

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", before_the_lock)
    reply = api(request_line.format(f"/matches/{match['id']}"), body, version=match["version"])
    event.remove(engine, "before_cursor_execute", before_the_lock)
    assert outcome(reply) == (404, "not_found")


def test_an_import_that_was_left_half_done_opens_nowhere_and_stops_no_merge(app, api, phone):
    api.start(document(sides=[["Kari"], [None]]))
    api.start(document(sides=[["Karin"], [None]]))
    sheet = {"pasted": "Date,Kari,Karin,Runa\n2024-03-09,16,9,3", "game": "kasino"}
    phone.open(f"/g/{api.key}/data/import").press("Show what", sheet).press("Import them")
    match = api("GET /matches").json["matches"][-1]
    (kari,), (karin,), (runa,) = match["player_ids"]
    with app.app_context():
        half_done = text("UPDATE imports SET pending = true WHERE group_id = :id")
        db.session.execute(half_done, {"id": find_group(api.key).id})
        db.session.commit()

    url = match["url"]
    hidden = (
        url,
        f"{url}/version",
        f"{url}/events",
        match["score_url"],
        f"/g/{api.key}/players/{runa}",
    )
    assert [phone.open(each).status for each in hidden] == [404] * 5
    assert outcome(api(f"GET /matches/{match['id']}")) == (404, "not_found")
    merged = phone.open(f"/g/{api.key}/players/{karin}/merge").press("Merge", {"kept": str(kari)})
    assert (merged.status, merged.errors) == (200, [])
