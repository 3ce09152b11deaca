"""Runs the tests of the scripts that need no DOM, with the Node that Playwright brings along."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_a_scripts_own_tests_pass(path):
    done = subprocess.run(
        [NODE, "--test", "--test-reporter=tap", path], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "\nok " in done.stdout
