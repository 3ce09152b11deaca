"""A form whose `deal_action` is missing or damaged is refused in plain words, and saves nothing."""

import json

import pytest

from tests.support.matches import document, points, points_inputs

REFUSAL = "The form came incomplete, so nothing was saved. Open the match, and try again."
NOT_ACTIONS = [None, "", "{", "[]", "{}", "null", '"add"', "[" * 5000, '{"kind": "add"}']
DAMAGE = [
    {"kind": "shuffle"},
    {"kind": ["add"]},
    {"id": ""},
    {"id": "\x00"},
    {"id": "x" * 65},
    {"deal_id": 1},
    {"sides": ["s1"]},
    {"sides": ["s1", "s1"]},
    {"sides": ["s1", ["s2"]]},
    {"sides": "s1"},
    {"number": -1},
    {"number": "1"},
    {"number": 10**30},
    {"after": ["d1"]},
    {"known": "d1"},
    {"replaces": [1]},
    {"again": "yes"},
    {"was": {"tallies": [{}]}},
    {"was": points("x", 1)},
    {"deal": {"tallies": None}},
    {"deal": points(1, 2, dealer=9)},
]


@pytest.fixture
def match(api):
    return api.start(document(points(8, 4), rules={"target": 50}))


def assert_all_are_refused(api, match, page, actions, ending=""):
    before = api(f"GET {match}").json
    for action in actions:
        sent = page.inputs().to_dict() | points_inputs(7, 3) | {"deal_action": action}
        refused = page.phone.post(f"/g/{api.key}{match}/deals{ending}", sent)
        assert (refused.status, refused.errors) == (422, [REFUSAL]), action
    assert api(f"GET {match}").json == before


@pytest.mark.parametrize("ending", ["", "/check", "/preview"])
def test_a_form_without_an_action_is_refused(api, phone, match, ending):
    assert_all_are_refused(api, match, phone.open(f"/g/{api.key}{match}"), NOT_ACTIONS, ending)


@pytest.mark.parametrize("kind", ["add", "insert", "change", "remove", "undo", "undo_step"])
def test_an_action_with_a_damaged_part_is_refused(api, phone, match, kind):
    page = phone.open(f"/g/{api.key}{match}/deals/1")
    actions = [json.dumps(page.action | {"kind": kind} | damage) for damage in DAMAGE]
    assert_all_are_refused(api, match, page, actions)
    assert page.save_points(7, 3).totals == [7, 3]
