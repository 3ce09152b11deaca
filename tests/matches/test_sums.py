"""Every box of points adds up what is typed in it, with no script."""

import json
from pathlib import Path

import pytest

from scorepad.core.problems import RefusedError
from scorepad.core.typed_numbers import LONGEST_SUM, read_sum, read_whole_number
from tests.support.matches import deal, document

EXAMPLES = json.loads((Path(__file__).parents[1] / "scripts" / "sums.json").read_text("utf-8"))


@pytest.mark.parametrize(("typed", "total"), EXAMPLES["sums"].items())
def test_a_sum_is_added_up(typed, total):
    assert read_sum(typed, ".") == total


@pytest.mark.parametrize("typed", [*EXAMPLES["others"], "50-", "5++", "7×"])
def test_anything_but_a_sum_is_refused(typed):
    with pytest.raises(RefusedError, match="not_a_number"):
        read_sum(typed, ".")


@pytest.mark.parametrize(
    "typed", ["1000000+1", "2000000-1999999", "10-20", "2000×2000×0", "0+" * LONGEST_SUM]
)
def test_a_sum_is_bounded_in_its_terms_its_result_and_its_length(typed):
    with pytest.raises(RefusedError, match="invalid_value"):
        read_sum(typed, ".", least=0)


def test_a_spreadsheet_or_a_rule_reads_no_sum():
    with pytest.raises(RefusedError, match="not_a_number"):
        read_whole_number("8-4", ".")


def test_points_and_adjustments_add_up_and_the_minus_tick_goes_for_the_whole_sum(phone):
    typed = {"points-0": "140+85+", "points-1": "20+5", "points-1-minus": "y"}
    match = phone.start(game="pad").press("Save deal", typed | {"adjustment-0": "10−50"})
    assert match.totals == [185, -25]


def test_a_saved_negative_comes_back_with_its_sign_and_is_added_to(phone):
    match = phone.start(game="canasta").save_points(-260, 500)
    correction = phone.open(f"{match.url}/deals/1")
    typed = correction.inputs()["points-0"]
    assert typed == "−260"
    assert correction.press("Save deal", {"points-0": f"{typed}+100"}).totals == [-160, 500]


def test_a_minus_with_no_digits_is_a_blank(phone):
    typed = {"points-0": "5", "points-1": "2", "adjustment-0": "−", "adjustment-0-minus": "y"}
    assert phone.start(game="pad").press("Save deal", typed).totals == [5, 2]


def test_points_for_someone_who_sits_out_are_refused_by_name(phone):
    typed = {"points-0": "5", "points-1": "2", "points-1-out": "y"}
    refused = phone.start(game="pad").press("Save deal", typed)
    assert refused.errors == ["Ola sits out, and can’t have points too."]


def test_piles_add_up(phone):
    piles = {"melded-0": "50+2x10+", "melded-1": "0", "in_hand-0": "0", "in_hand-1": "50-5"}
    match = phone.start(game="canasta").press("Save deal", piles | {"went_out": "nobody"})
    assert match.totals == [70, -45]


def test_a_correction_keeps_the_counted_cards_of_a_pile_that_it_leaves_alone(api, phone):
    counted = deal({"melded": {"high": 7}}, {"melded": {"joker": 1, "low": 2}})
    match = api("POST /matches", document(counted, game="canasta")).json["id"]
    phone.open(f"/g/{api.key}/matches/{match}/deals/1").press("Save deal", {"melded-1": "60+5"})
    assert api(f"GET /matches/{match}").json["deals"] == [
        deal({"melded": {"high": 7}}, {"melded": 65})
    ]


def test_a_refused_sum_is_named_and_kept(phone):
    refused = phone.start(game="pad").press("Save deal", {"points-0": "5+x", "points-1": "1+2"})
    assert refused.errors == [
        "“5+x” can’t be added up. Use whole numbers with +, − or × between them."
    ]
    assert refused.inputs()["points-1"] == "1+2"


def test_a_starting_total_adds_up(phone):
    joining = phone.start(game="pad").save_points(5, 1).follow("Menu").follow("joins late")
    assert joining.press("Add", {"name": "Åsa", "total": "10+5"}).totals == [5, 1, 15]
