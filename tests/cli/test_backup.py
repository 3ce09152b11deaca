import pytest

from tests.support.api import Api
from tests.support.load import Remote, Writer
from tests.support.server import Server
from tests.support.site import app_for, environment_for


@pytest.fixture
def site(tmp_path):
    return environment_for(tmp_path)


def test_a_backup_under_load_holds_every_deal_saved_before_it(scorepad, site, tmp_path):
    (elsewhere := tmp_path / "restored").mkdir()
    with Server(site) as server:
        remote = Remote(server)
        writers = [Writer(remote, remote.endless_match(), f"phone{n}", 900) for n in range(4)]
        for writer in writers:
            writer.start()
            writer.saves_another()
        before = [list(writer.acknowledged) for writer in writers]
        assert scorepad("backup", elsewhere / "scorepad.sqlite3").exit_code == 0
        for writer in writers:
            writer.saves_another()
            writer.finish()
    restored = Api(app_for(environment_for(elsewhere)), remote.key)
    for writer, saved in zip(writers, before, strict=True):
        kept = [deal["note"] for deal in restored(f"GET {writer.match}").json["deals"]]
        assert (kept[: len(saved)], writer.statuses) == (saved, {201})


def test_a_backup_that_cannot_be_made_says_why(scorepad, tmp_path):
    assert "There is no database" in scorepad("backup", tmp_path / "copy").stderr
    scorepad("groups")
    assert "the database itself" in scorepad("backup", tmp_path / "scorepad.sqlite3").stderr
    assert "No such file" in scorepad("backup", tmp_path / "nowhere" / "copy").stderr
