"""A real server is killed while it writes an import, or a group that is being restored."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select
from werkzeug.test import encode_multipart

from scorepad.cli import main
from scorepad.storage.database import db
from scorepad.storage.models import Match
from tests.support.api import Api
from tests.support.phone import as_sent
from tests.support.server import Server
from tests.support.site import app_for

pytestmark = pytest.mark.slow

MATCHES = 4000  # Many transactions' worth.
SHEET = b"Date,Runa,Eskil\n" + b"2024-03-01,16,9\n" * MATCHES


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def app(site):
    return app_for(site)


def rows_written(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Match.id)))


def kill_while_it_writes(app, site, path, body, headers):
    before, deadline = rows_written(app), time.monotonic() + 120
    with Server(site) as server, closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request("POST", path, body, headers)
        while rows_written(app) == before and time.monotonic() < deadline:
            time.sleep(0.01)
        server.kill()
    assert 0 < rows_written(app) - before < MATCHES


def played(api):
    return [row["played"] for row in api("GET /standings").json["players"]]


def confirmed_import(phone, api):
    form = phone.open(f"/g/{api.key}/data/import")
    preview = form.press("Show what was understood", {"file": SHEET, "game": "kasino"})
    return preview.url, preview.inputs("main form").to_dict() | {"confirm": "y"}


def test_a_killed_import_shows_nothing_and_can_be_sent_again(site, app, api, phone):
    path, inputs = confirmed_import(phone, api)
    boundary, body = encode_multipart(inputs | {"file": as_sent(SHEET)})
    headers = {
        "Content-Type": f"multipart/form-data; boundary={boundary}",
        "Cookie": f"scorepad={phone.client.get_cookie('scorepad').value}",
    }
    kill_while_it_writes(app, site, path, body, headers)

    restarted = app_for(site)
    export = Api(restarted, api.key)("GET /export").json
    assert (export["matches"], export["players"]) == ([], [])
    phone.post(path, inputs | {"file": as_sent(SHEET)})
    assert played(api) == [MATCHES] * 2


def test_a_killed_restore_lists_no_group_and_can_be_sent_again(site, app, api, phone):
    path, inputs = confirmed_import(phone, api)
    phone.post(path, inputs | {"file": as_sent(SHEET)})
    export = api("GET /export").json
    kill_while_it_writes(app, site, "/api/v1/import", json.dumps(export), {})

    assert CliRunner(env=site).invoke(main, ["groups"]).output.count("Hytta") == 1
    restored = Api(app, Api(app)("POST /import", export).json["key"])
    assert played(restored) == [MATCHES] * 2
