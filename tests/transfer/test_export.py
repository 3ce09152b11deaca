"""Exporting a group, and restoring it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from scorepad.demo.group import add_demo_group
from scorepad.engine.actions.state import Effect
from scorepad.games.registry import GAMES
from scorepad.storage.database import Base, db
from scorepad.transfer.operations.export.format import FORMAT
from tests.support.api import Api, outcome
from tests.support.matches import NAMES, document
from tests.support.releases import RELEASES
from tests.support.samples import SAMPLES
from tests.support.site import app_for, environment_for


def sample(number=FORMAT):
    return json.loads((SAMPLES / f"export-format-{number}.json").read_bytes())


def restored(app, export):
    api = Api(app)
    api.group = api("POST /import", export).json
    api.key = api.group["key"]
    return api


def standings(api):
    return [(p["name"], p["won"], p["played"]) for p in api("GET /standings").json["players"]]


def rows(app):
    with app.app_context():
        tables = Base.metadata.sorted_tables
        return [db.session.scalar(select(func.count()).select_from(table)) for table in tables]


def test_a_group_moves_to_another_server_and_back_unchanged(app, tmp_path):
    with app.app_context():
        group = add_demo_group(25)
    here = Api(app, group.edit_key)
    export = here("GET /export")
    assert {match["document"]["game"] for match in export.json["matches"]} == set(GAMES)
    assert group.edit_key not in export.text
    assert group.view_key not in export.text
    there = restored(app_for(environment_for(tmp_path)), export.json)
    back = restored(app, there("GET /export").json)
    assert back("GET /export").text == there("GET /export").text == export.text
    assert standings(back) == standings(there) == standings(here)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_format_ever_released_is_read(app, phone, number):
    api = restored(app, sample(number))
    assert standings(api) == [("Kari", 2, 3), ("Åsa", 1, 1), ("Ola", 1, 3), ("Bo", 0, 1)]
    under_way = api("GET /matches").json["matches"][0]
    assert under_way["result"]["totals"] == [5, 2]
    assert "Kari +1 · Ola +2" in phone.open(f"{under_way['url']}/log").text


def test_the_current_format_is_written_as_its_sample(app):
    assert restored(app, sample())("GET /export").json == sample()


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("format",), FORMAT + 1, "newer Scorepad"),
        (("format",), None, "not a group exported"),
        (("time_zone",), "Mars/Olympus", "time zone"),
        (("players", 1, "name"), "KARI", "players.1"),
        (("players", 0, "colour"), 2**31, "players.0.colour"),
        (("players", 0, "emoji"), "🐈🐈", "players.0.emoji"),
        (("players", 0, "emoji"), ["🐈"], "players.0.emoji"),
        (("rule_sets", 0, "changes"), {"target": "many"}, "rule_sets.0"),
        (("matches", 1, "played_on"), "2024-02-30", "matches.1.played_on"),
        (("matches", 1, "rematch_of"), 99, "matches"),
        (("matches", 3, "document", "sides"), [["Kari"], ["Karri"]], "two seats"),
        (("matches", -1, "document", "deals", 0, "tallies"), [{"aces": 5}, {}], "Deal 1"),
        (("matches", -1, "changes", 0, "at"), "0001-01-01T00:00:00+01:00", "changes.0.at"),
        (("matches", -1, "changes", 1, "before"), {"tallies": [1, 2]}, "matches.4"),
        (("matches", -1, "side_ids"), ["s1"], "matches.4.side_ids"),
        (("matches", -1, "side_ids"), ["s1", "s1"], "matches.4.side_ids"),
        (("matches", -1, "deal_ids"), [], "matches.4.deal_ids"),
        (("matches", -1, "deal_ids"), ["å"], "matches.4.deal_ids"),
        (("matches", -1, "deal_ids"), None, "changes.0.deal_id"),
        (("matches", -1, "changes", 1, "deal_id"), None, "changes.1.deal_id"),
        (("matches", -1, "changes", 1, "after"), "a b", "changes.1.after"),
        (("matches", -1, "changes", 1, "kind"), "repeated", "changes.1.kind"),
        (("matches", 0, "revisions", 0, "before", "named_winners"), [7], "matches.0"),
        (("matches", 0, "revisions", 0, "before", "rules"), {"target": "x"}, "matches.0"),
        (("matches", 0, "revisions", 0, "before", "sides"), [[0], [99]], "matches.0.revisions"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason_and_leaves_nothing(app, path, value, says):
    part = export = sample()
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    before = rows(app)
    reply = Api(app)("POST /import", export)
    assert reply.status_code == 422
    assert says in reply.json["errors"][0]["message"]
    assert rows(app) == before


def test_every_kind_of_line_that_is_logged_can_be_restored(app):
    export = sample()
    log = export["matches"][-1]["changes"]
    log += [log[0] | {"kind": kind, "token": None} for kind in Effect if kind != Effect.REPEATED]
    assert restored(app, export)("GET /export").json == export


def test_a_file_that_breaks_off_is_refused(app):
    assert outcome(Api(app)("POST /import", data=json.dumps(sample())[:-9])) == (400, "not_json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_page_restores_a_file_once_however_an_editor_saved_it(phone, encoding):
    file, form = json.dumps(sample(), ensure_ascii=False).encode(encoding), phone.open("/restore")
    home, again = (form.press("Restore the group", {"file": file}) for _ in range(2))
    assert again.url == home.url
    download = (
        home.follow("Settings").follow("Backup and spreadsheets").follow("Download the whole group")
    )
    assert download.response.json == sample()


def test_a_request_repeated_after_a_move_finds_its_match(app, api):
    api("POST /matches", document(), token="evening-1")
    moved = restored(app, api("GET /export").json)
    assert outcome(moved("POST /matches", document(), token="evening-1")) == 200


def test_seasons_and_draws_move_with_the_group(app, api):
    api("POST /seasons", {"name": "Påsken", "from": "2025-04-12", "rank_by": "placings"})
    night = {"game": "kasino", "players": list(NAMES[:5]), "sides": 2, "team_size": 2}
    first = api("POST /draws", night, token="round-1").json
    moved = restored(app, api("GET /export").json)
    [season] = moved("GET /seasons").json["seasons"]
    assert (season["name"], season["from"]) == ("Påsken", "2025-04-12")
    assert [match["table"] for match in moved("GET /matches").json["matches"]] == [1]
    assert moved("POST /draws", night, token="round-1").json["sitting_out"] == first["sitting_out"]
    assert moved("POST /draws", night, token="round-2").json["sitting_out"] != first["sitting_out"]


@pytest.mark.only_on("sqlite")
def test_an_upgrade_drops_the_choices_that_kept_a_group_from_being_exported(new_site):
    release = RELEASES["7900581"]
    site = release.fill(new_site())
    with closing(sqlite3.connect(Path(site["SCOREPAD_DATA_DIR"], "scorepad.sqlite3"))) as stored:
        stored.execute("UPDATE imports SET choices = ?", [json.dumps({"name": "a\ud800"})])
        stored.commit()
    export = Api(app_for(site), release.key)("GET /export").json
    assert {json.dumps(each["choices"]) for each in export["imports"]} == {"{}"}
