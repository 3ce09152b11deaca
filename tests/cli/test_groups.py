from click.testing import CliRunner

from scorepad import create_app
from scorepad.cli import main
from scorepad.settings import Settings
from tests.support.phone import Phone


def test_the_demo_group_opens_and_is_listed(tmp_path):
    environment = {"SCOREPAD_DATA_DIR": str(tmp_path), "SCOREPAD_DATABASE_URL": ""}
    runner = CliRunner(env=environment)
    link = runner.invoke(main, ["demo", "--matches", "8"]).output.strip()
    assert f"keep score: {link}" in runner.invoke(main, ["groups"]).output
    history = Phone(create_app(Settings.from_environment(environment))).open(f"{link}history")
    assert len(history.texts(".match-card")) == 8
    assert len(set(history.texts(".match-card .about b"))) == 6
