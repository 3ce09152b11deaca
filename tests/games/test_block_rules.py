"""Which blocks make a game, and what is said of those that don't."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from scorepad.core.problems import RefusedError
from scorepad.engine.document import read_rules
from scorepad.engine.rules import Structure
from scorepad.games.pad.presets import PAD
from scorepad.games.pad.ready_made import READY_MADE
from scorepad.games.pad.rules import BLOCKS
from scorepad.i18n.words import say
from tests.games.strategies import any_json
from tests.games.test_properties import places_in
from tests.support.matches import deal, document, refusals, score

CARDS = {"key": "cards", "kind": "number"}
CALLED = {"key": "called", "kind": "mark", "held_by": "one"}
BOTH = {"mark": "called", "number": "cards"}
DOUBLING = BOTH | {"times": 2}
COUNT = {"mark": "called", "times": 3}
OPTIONS = [{"key": "made"}, {"key": "alone"}]


def number(**parts):
    return {"rows": [CARDS | parts]}


def both(**rules):
    return {"rows": [CARDS, CALLED], **rules}


def choice(*options):
    return {"rows": [{"key": "result", "kind": "choice", "options": list(options)}]}


UNUSABLE = [
    ({"rows": [CARDS] * 13}, "invalid_value", "rows"),
    (number(kind="formula"), "invalid_value", "rows.0.kind"),
    (number(held_by="one"), "unknown_key", "rows.0.held_by"),
    (number(key="Cards"), "invalid_value", "rows.0.key"),
    (number(key="cards\n"), "invalid_value", "rows.0.key"),
    (number(name="x" * 61), "invalid_value", "rows.0.name"),
    (number(times=1001), "invalid_value", "rows.0.times"),
    (number(times=True), "invalid_value", "rows.0.times"),
    (number(table=[0] * 61), "invalid_value", "rows.0.table"),
    (number(table=[0, 100_001]), "invalid_value", "rows.0.table.1"),
    (number(keys=[1, 2, 3, 4, 5]), "invalid_value", "rows.0.keys"),
    (choice(OPTIONS[0]), "invalid_value", "rows.0.options"),
    (both(twists=[DOUBLING] * 13), "invalid_value", "twists"),
    (both(twists=[{"mark": "called"}]), "invalid_value", "twists.0.number"),
    (number(key="points", name="Mine"), "reserved_key", "rows.0.key"),
    (number(key="left", name="Mine"), "reserved_key", "rows.0.key"),
    (number(key="mine"), "invalid_name", "rows.0.name"),
    (number(name=" "), "invalid_name", "rows.0.name"),
    ({"last_name": {}}, "invalid_name", "last_name.name"),
    ({"rows": [CARDS, CARDS]}, "contradiction", "rows.1.key"),
    ({"rows": [CARDS, CALLED | {"name": "CARDS"}]}, "contradiction", "rows.1.name"),
    (choice(*OPTIONS, OPTIONS[0]), "contradiction", "rows.0.options.2.key"),
    (number(times=2, table=[0, 1]), "contradiction", "rows.0.table"),
    (number(most=2, table=[0, 1]), "contradiction", "rows.0.table"),
    ({"rows": [CARDS, CALLED | {"held_by": "another"}]}, "contradiction", "rows.1.held_by"),
    (number(least=3, most=2), "contradiction", "rows.0.most"),
    (number(least=5, sum=4), "contradiction", "rows.0.sum"),
    ({"rows": [CARDS], "twists": [DOUBLING]}, "row_gone", "twists.0.mark"),
    (both(twists=[DOUBLING | {"number": "called"}]), "row_gone", "twists.0.number"),
    ({"rows": [CALLED], "collecting": BOTH}, "row_gone", "collecting.number"),
    ({"mark_count": COUNT}, "row_gone", "mark_count.mark"),
    (both(twists=[BOTH]), "contradiction", "twists.0"),
    (both(twists=[BOTH | {"times": 100}] * 4), "contradiction", "twists.2.times"),
    (
        {"rows": [CARDS, CALLED | {"held_by": "any"}], "collecting": BOTH},
        "contradiction",
        "collecting.mark",
    ),
    (
        {"rows": [CARDS | {"sum": 13}, CALLED], "collecting": BOTH},
        "contradiction",
        "collecting.number",
    ),
    ({"drops": [{"at": 50, "to": 50}]}, "contradiction", "drops.0.to"),
    ({"drops": [{"at": 50, "to": 0}, {"at": 50, "to": 25}]}, "contradiction", "drops.1.at"),
    ({"out_from": 30}, "contradiction", "out_from"),
    ({"out_from": 30, "wins": "lowest", "target": 20}, "contradiction", "target"),
    (both(mark_count=COUNT, target=20), "contradiction", "target"),
    (both(mark_count=COUNT, deal_limit=2), "contradiction", "mark_count.times"),
    ({"rows": [CALLED], "target": 5}, "never_ends", "target"),
    (number(least=0, times=-1) | {"out_from": 5, "wins": "lowest"}, "never_ends", "out_from"),
    (
        {"rows": [CALLED | {"points": 1}], "target": 5, "drops": [{"at": 3, "to": 0}]},
        "never_ends",
        "drops.0",
    ),
]


def faults(rules):
    try:
        read_rules(PAD, PAD.presets[0], rules)
    except RefusedError as refusal:
        return [(each.code, each.field) for each in refusal.problems if say(each.text)]
    return []


@pytest.mark.parametrize(("rules", "code", "field"), UNUSABLE)
def test_an_unusable_block_gets_one_message_that_points_at_it(rules, code, field):
    assert faults(rules) == [(code, field)]


@pytest.mark.parametrize(
    "rules",
    [
        {"rows": [CARDS | {"most": 0}, CALLED], "twists": [BOTH | {"plus": 1}]},
        {"rows": [CARDS | {"most": 0}, CALLED], "collecting": BOTH | {"others_get": "minus"}},
        {"rows": [CALLED | {"points": 1}], "drops": [{"at": 3, "to": 0, "once": True}]},
        {"rows": [CALLED | {"points": 2}], "drops": [{"at": 3, "to": 0}]},
        number(table=[0, 4, 0]),
    ],
)
def test_a_target_is_accepted_if_any_block_can_lead_to_it(rules):
    assert faults(rules | {"target": 5}) == []


@pytest.mark.parametrize("preset", READY_MADE, ids=lambda preset: preset.key)
def test_a_ready_made_game_is_what_a_group_could_give_the_plain_pad(preset):
    assert faults(dict(preset.rules)) == []
    for rule in (rule for rule in BLOCKS if isinstance(rule, Structure)):
        assert rule.shortest(rule.read(preset.rules)) == preset.rules[rule.key]


@given(preset=st.sampled_from(READY_MADE), junk=any_json, data=st.data())
def test_any_json_in_a_block_is_scored_or_clearly_refused(preset, junk, data):
    rules = copy.deepcopy(dict(preset.rules))
    holder, key = data.draw(st.sampled_from(list(places_in(rules))))
    holder[key] = junk
    if not faults(rules):
        assert score(document(game="pad", rules=rules))["totals"] == [0, 0]


def test_the_published_schemas_accept_and_refuse_what_the_rules_do(api):
    (pad,) = (game for game in api("GET /games").json["games"] if game["key"] == "pad")
    schemas = {rule["key"]: rule.get("json_schema", {}) for rule in pad["rules"]}
    validator = Draft202012Validator({"properties": schemas})
    assert [each["key"] for each in pad["presets"] if each["is_a_game"]] == [
        preset.key for preset in READY_MADE
    ]
    assert all(validator.is_valid(preset["rules"]) for preset in pad["presets"])
    assert not validator.is_valid(number(times=1001))
    assert not validator.is_valid(number(held_by="one"))


def test_a_tally_holds_only_the_rows_of_the_rules_in_force():
    cards = deal({"cards": 1}, {"cards": 2})
    assert set(refusals(document(cards, game="pad"))) == {"unknown_key"}
    assert set(refusals(document(cards, game="pad", preset="gurka"))) == {"unknown_key"}
    assert refusals(document(cards, game="pad", preset="gurka", rules=number())) == []


def test_a_change_of_rules_is_checked_together_with_the_matchs_own(api):
    match = api.start(document(game="pad", rules=both(twists=[DOUBLING])))
    refused = api(f"PATCH {match}", {"rules": {"rows": [CARDS]}}, version=1)
    assert [error["field"] for error in refused.json["errors"]] == ["twists.0.mark"]
    assert api(f"PATCH {match}", {"rules": {"collecting": BOTH}}, version=1).status_code == 200


def test_the_president_is_not_also_the_vice_president():
    both_marks = deal({"president": True, "vice": True}, {"vice": False}, {"vice": False})
    match = document(both_marks, game="pad", preset="president", sides=[[None]] * 3)
    with pytest.raises(RefusedError) as refused:
        score(match)
    assert [(each.code, each.field) for each in refused.value.problems] == [
        ("misplaced_mark", "vice")
    ]
