"""What a page costs the database must not grow with the group's history."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event

from scorepad.club.database import db
from scorepad.club.history import Selection, newest_matches
from scorepad.demo.group import add_demo_group


@pytest.fixture(scope="module", params=[3, 40], ids="{} matches".format)
def urls(app, request):
    with app.app_context():
        group = add_demo_group(request.param)
        [latest] = newest_matches(Selection(group.id), 1)
        return {"group": f"/g/{group.edit_key}", "match": latest.public_id}


@contextmanager
def counting(app):
    queries = []

    def count(_connection, _cursor, statement, *_):
        queries.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", count)
    yield queries
    event.remove(engine, "before_cursor_execute", count)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("{group}/matches/{match}/version", 1),
        ("{group}/matches/{match}", 2),
        ("{group}/", 5),
        ("{group}/standings", 5),
        ("{group}/history", 6),
        ("{group}/players", 2),
        ("{group}/data/export.json", 9),
    ],
)
def test_a_page_takes_a_fixed_number_of_queries(app, phone, urls, path, expected):
    with counting(app) as queries:
        assert phone.client.get(path.format(**urls)).status_code == 200
    assert len([query for query in queries if query != "BEGIN"]) == expected


def test_saving_a_deal_takes_a_fixed_number_of_queries(app, phone):
    page = phone.start()
    sent = page.inputs()
    sent.setlist("entry", ["points"])
    sent.setlist("points-0", ["8"])
    sent.setlist("points-1", ["2"])
    with counting(app) as queries:
        assert phone.client.post(f"{page.url}/deals/1", data=sent).status_code == 303
    assert len(queries) == 6
