import json

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.support.matches import EIGHT_FOUR, deal, document


def score(content, *flags):
    return CliRunner().invoke(main, ["score", "-", *flags], input=content)


def test_the_sheet_has_running_totals_and_the_winner():
    printed = score(json.dumps(document(EIGHT_FOUR, EIGHT_FOUR))).output
    assert "    2   +8 = 16   +4 = 8" in printed
    assert printed.endswith("Won by Kari.\n")


def test_a_side_that_sat_out_has_an_empty_cell():
    printed = score(json.dumps(document(deal({}, {"points": 0}), game="pad"))).output
    assert printed.splitlines()[1].split() == ["1", "+0", "=", "0"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_scores_the_same_however_an_editor_saved_it(encoding):
    match = json.dumps(document(EIGHT_FOUR, sides=[["Kari"], ["Åsa"]]), ensure_ascii=False)
    result = json.loads(score(match.encode(encoding), "--json").output)
    assert (result["totals"], result["next"]["dealer"]) == ([8, 4], "Åsa")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps(document(deal({"aces": 5}, {}))), "Deal 1: The aces add up to 5"),
        (json.dumps(document(deal({}, {"aces": "x"}))), "(side 2)"),
        ('{"game": ', "line 1, column 10"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 2_000_000, "the limit is 1 MB"),
    ],
    ids=["illegal", "one side", "broken", "deep", "large"],
)
def test_what_cannot_be_scored_exits_1_with_the_cause(content, message):
    run = score(content)
    assert run.exit_code == 1
    assert message in run.stderr


def test_starting_totals_have_a_row_of_their_own():
    match = document(deal({}, {"points": 2}), game="pad", starting_totals=[0, 10])
    assert score(json.dumps(match)).output.splitlines()[1].split() == ["Start", "0", "10"]
