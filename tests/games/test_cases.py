"""The worked matches of the scoring specification."""

import json
from pathlib import Path

import pytest

from tests.support.matches import part_of, refusals, score, warnings

CASES = [
    case
    for name in ("cases.json", "more-cases.json")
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
