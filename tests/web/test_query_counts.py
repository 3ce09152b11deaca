"""What a page costs the database must not grow with the group's history."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event

from scorepad.demo.group import add_demo_group
from scorepad.matches.operations.history import Selection, newest_matches
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import add_season
from scorepad.storage.database import db
from scorepad.storage.models import utc_now


@pytest.fixture(scope="module", params=[3, 40], ids="{} matches".format)
def urls(app, request):
    with app.app_context():
        group = add_demo_group(request.param)
        latest, before = newest_matches(Selection(group.id), 2)
        for last_day in (before.played_on, None) * (request.param // 3):
            season, _ = add_season(group, {"name": "Ever", "to": last_day})
        return {
            "group": f"/g/{group.edit_key}",
            "match": latest.public_id,
            "season": season.id,
            "day": before.played_on,
            "rivals": f"{before.seats[0].player_id}/against/{before.seats[-1].player_id}",
            "player": players_of(group.id)[0].id,
        }


@pytest.fixture(autouse=True)
def at_noon(monkeypatch):
    """In the small hours it takes one query more to tell which evening it is."""
    monkeypatch.setattr(
        "scorepad.matches.operations.history.utc_now", lambda: utc_now().replace(hour=12)
    )


@contextmanager
def counting(app):
    queries = []

    def count(_connection, _cursor, statement, *_):
        if not statement.startswith(("BEGIN", "SET TRANSACTION")):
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
        ("{group}/matches/{match}", 4),
        ("{group}/", 12),
        ("{group}/standings", 5),
        ("{group}/standings?all=1", 7),
        ("{group}/standings/history", 3),
        ("{group}/seasons/{season}/history", 4),
        ("{group}/seasons", 4),
        ("{group}/seasons/{season}", 6),
        ("{group}/review", 6),
        ("{group}/seasons/{season}/review", 6),
        ("{group}/evenings/{day}", 6),
        ("{group}/players/{player}", 9),
        ("{group}/players/{rivals}", 8),
        ("{group}/history", 9),
        ("{group}/players", 2),
        ("{group}/data/export.json", 11),
    ],
)
def test_a_page_takes_a_fixed_number_of_queries(app, phone, urls, path, expected):
    with counting(app) as queries:
        assert phone.client.get(path.format(**urls)).status_code == 200
    assert len(queries) == expected


def test_saving_a_deal_takes_a_fixed_number_of_queries(app, engine, phone):
    page = phone.start()
    sent = page.inputs()
    sent.setlist("entry", ["points"])
    sent.setlist("points-0", ["8"])
    sent.setlist("points-1", ["2"])
    with counting(app) as queries:
        assert phone.client.post(f"{page.url}/deals", data=sent).status_code == 303
    assert len(queries) == {"sqlite": 8, "postgresql": 9}[engine]  # One more, for its NOTIFY.
