"""Whatever is exported restores, a batch at a time and still all or nothing."""

import json
from datetime import timedelta

import pytest
from sqlalchemy import update

from scorepad.groups.operations import all_groups, purge_deleted_groups
from scorepad.storage.database import db
from scorepad.storage.models import Group, utc_now
from scorepad.transfer.operations.export import reading, restoring
from tests.support.api import Api, outcome
from tests.support.matches import document, points
from tests.transfer.test_export import restored, rows, sample


@pytest.fixture
def export(monkeypatch):
    """Five matches, which here take three batches."""
    monkeypatch.setattr(restoring, "_BATCH", 2)
    return sample()


def test_an_export_of_several_batches_comes_back_whole(app, export):
    assert restored(app, export)("GET /export").json == export


def test_damage_in_the_last_batch_leaves_nothing(app, export):
    export["matches"][-1]["played_on"] = "2024-02-30"
    before = rows(app)
    assert outcome(Api(app)("POST /import", export)) == (422, "damaged_export")
    assert rows(app) == before


def test_a_restore_that_breaks_off_is_listed_nowhere_and_is_cleared_out(app, export, monkeypatch):
    def power_cut(_links):
        raise KeyboardInterrupt

    before = rows(app)
    monkeypatch.setattr(restoring._Links, "store", power_cut)
    with app.app_context():
        listed = all_groups()
        with pytest.raises(KeyboardInterrupt):
            restoring.restore_group(reading.read_export_file(json.dumps(export).encode()))
        assert all_groups() == listed
        broken_off = update(Group).where(Group.restoring_since.is_not(None))
        db.session.execute(broken_off.values(restoring_since=utc_now() - timedelta(days=2)))
        purge_deleted_groups()
    assert rows(app) == before


def test_the_limit_on_objects_holds_for_one_match_and_not_for_all_together(app, monkeypatch):
    match = document(*[points(1, 2)] * 20, game="pad")
    export = sample()
    export["matches"] = [
        export["matches"][0]
        | {"document": match, "token": None, "revisions": []}
        | {"side_ids": None, "deal_ids": None, "changes": []}
    ] * 5
    monkeypatch.setattr(reading, "MAX_CONTAINERS", 200)
    assert json.dumps(export).count("{") > 300
    assert outcome(Api(app)("POST /import", export)) == 201
    assert outcome(Api(app)("POST /import", export | {"x": [{}] * 200})) == (422, "too_many_values")
