from scorepad.core.limits import MAX_IMPORT
from scorepad.games.registry import GAMES
from tests.support.phone import Phone
from tests.support.site import app_for


def test_the_demo_group_opens_and_is_listed(scorepad, site):
    link = scorepad("demo", "--matches", 15).output.strip()
    assert f"keep score: {link}" in scorepad("groups").output
    history = Phone(app_for(site)).open(f"{link}history")
    assert len(history.texts(".match-card")) == 15
    assert len(set(history.texts(".match-card .about b"))) == len(GAMES)


def test_a_slip_in_the_data_folder_is_named_and_creates_nothing(scorepad, tmp_path):
    run = scorepad("groups", "--data-dir", tmp_path / "dtaa")
    assert (run.exit_code, "no folder" in run.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_the_host_restores_an_export_that_is_too_large_for_the_page(scorepad, site, tmp_path):
    phone = Phone(app_for(site))
    link = scorepad("demo", "--matches", 15).output.strip()
    key = link.split("/")[-2]
    export = phone.client.get("/api/v1/export", headers={"Authorization": f"Bearer {key}"}).data
    file = tmp_path / "export.json"
    file.write_bytes(export + b" " * MAX_IMPORT)
    restored = scorepad("restore-group", file).output.strip()
    assert restored != link
    cards = [phone.open(f"{each}history").texts(".match-card") for each in (link, restored)]
    assert len(cards[0]) == 15
    assert cards[1] == cards[0]
