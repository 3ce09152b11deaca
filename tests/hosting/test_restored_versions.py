"""After a restore, what a program saw of a match is never taken for the match as it is."""

import shutil
from datetime import UTC, datetime

import pytest

from scorepad.hosting.backups import raised_versions
from tests.support.api import Api, outcome
from tests.support.matches import points
from tests.support.phone import Phone


def the_match(api):
    return api(f"GET /matches/{api('GET /matches').json['matches'][0]['id']}")


def save_a_deal(api, way):
    api(f"PUT /matches/{the_match(api).json['id']}/deals/2", points(way, 1))


def rename_a_player(api, way):
    [[player], _] = the_match(api).json["player_ids"]
    page = Phone(api.client.application).open(f"/g/{api.key}/players/{player}/edit")
    page.press("Save", {"name": f"Kari {way}"})


def after(home, change, way):
    with home.running() as app:
        api = Api(app, home.key)
        change(api, way)
        return the_match(api)


@pytest.fixture
def backup(played):
    assert played.command("backup", played.folder / "old").exit_code == 0
    return played.folder / "old"


def lose_everything(home):
    home.database.unlink()
    for folder in [home.folder / "backups", *home.folder.glob("replaced-*")]:
        shutil.rmtree(folder)


@pytest.mark.parametrize(
    "mishap",
    [lambda home: None, lambda home: home.database.write_bytes(b"?" * 9000), lose_everything],
    ids=["sound", "damaged", "missing"],
)
def test_restoring_uses_no_version_again(played, backup, mishap):
    seen = after(played, save_a_deal, 1).json["version"]
    mishap(played)
    assert played.command("restore", backup).exit_code == 0
    assert after(played, lambda *_: None, 0).json["version"] > seen


def test_restoring_twice_uses_no_version_again_with_a_clock_that_is_behind(
    played, backup, monkeypatch
):
    monkeypatch.setattr(raised_versions, "_COUNTED_FROM", datetime(2999, 1, 1, tzinfo=UTC))
    versions = []
    for way in (1, 2):
        assert played.command("restore", backup).exit_code == 0
        versions.append(after(played, save_a_deal, way).json["version"])
    assert 2 < versions[0] < versions[1]


@pytest.mark.parametrize("change", [save_a_deal, rename_a_player])
def test_an_etag_from_before_a_file_was_copied_back_is_stale(played, backup, change):
    seen = after(played, change, 1)
    shutil.copyfile(backup, played.database)
    now = after(played, change, 2)
    assert now.json["version"] == seen.json["version"]
    with played.running() as app:
        api, match = Api(app, played.key), f"/matches/{now.json['id']}"
        assert outcome(api(f"GET {match}", headers={"If-None-Match": seen.headers["ETag"]})) == 200
        remove = f"DELETE {match}/deals/1"
        assert api(remove, headers={"If-Match": seen.headers["ETag"]}).status_code == 412
        assert api(remove, headers={"If-Match": now.headers["ETag"]}).status_code == 200


def test_a_groups_version_from_before_a_file_was_copied_back_is_stale(played, backup):
    def group_version_after(way):
        after(played, save_a_deal, way)
        with played.running() as app:
            return Phone(app).open(f"/g/{played.key}/version").response.text

    seen = group_version_after(1)
    shutil.copyfile(backup, played.database)
    assert group_version_after(2) != seen
