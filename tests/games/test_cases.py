"""The worked matches of the scoring specification."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.support.matches import part_of, refusals, score, warnings

CASES = [
    case
    for name in ("cases.json", "more-cases.json", "pad-cases.json")
    for case in json.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_match_gives_its_result(case):
    if case["expect"] == "error":
        assert refusals(case["match"]) == case["codes"]
        return
    result = score(case["match"])
    assert part_of(result, case["expect"]) == case["expect"]
    # The cases set their scenes with points-only deals that no pack would give.
    warned = set(warnings(result)) - {"unlikely_sum"} if result["deals"] else set()
    assert bool(warned) == case.get("warns", False)


def test_the_command_and_the_api_give_each_worked_match_its_result(api):
    for case in CASES:
        answered = api("POST /score", case["match"])
        printed = CliRunner().invoke(main, ["score", "-", "--json"], json.dumps(case["match"]))
        if case["expect"] == "error":
            assert [error["code"] for error in answered.json["errors"]] == case["codes"]
            assert (answered.status_code, printed.exit_code) == (422, 1), case["name"]
        else:
            assert answered.json == json.loads(printed.output) == score(case["match"]), case["name"]
