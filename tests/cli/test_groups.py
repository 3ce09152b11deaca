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
