"""The deal that each game teaches its scoring with, under any rules."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorepad.engine.checks import deal_problems
from scorepad.engine.piles import Pile
from scorepad.engine.worked_deal import worked_deal
from scorepad.games.registry import read_scoresheet
from tests.games.effects import other_values, under
from tests.games.strategies import PRESETS, READY_MADE, VARIANTS, values_of
from tests.support.matches import NAMES, document

every_preset = pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: each.key)


def tables(game, preset):
    for sides in preset.sides:
        seated = [[name] for name in NAMES[:sides]]
        yield read_scoresheet(document(game=game.key, preset=preset.key, sides=seated))


def cards_drawn(example):
    """Melded cards are drawn both as their canasta and in their pile, and count once."""
    drawn = Counter()
    for side in example.taken:
        in_piles, others = Counter(), Counter()
        for each in side:
            (in_piles if isinstance(each.field, Pile) else others).update(each.cards)
        drawn += in_piles | others
    return {card: times for card, times in drawn.items() if card[0].isupper() or card[0].isdigit()}


def check_example(sheet):
    scoring, worked = sheet.scoring, worked_deal(sheet)
    example, (scored,) = scoring.example(), worked.result.deals
    assert [problem.code for problem in deal_problems(example.deal, sheet, 1)] == []
    # A target of a point or two is passed by everyone in any whole deal.
    assert {warning.code for warning in scored.warnings} <= {"played_past_the_end"}
    for rows, before, total in zip(worked.rows, worked.totals_before, scored.totals, strict=True):
        assert before + sum(row.points or 0 for row in rows) == total
    has_piles = any(isinstance(field, Pile) for field in scoring.fields)
    decks = scoring.rules.get("decks", 2 if has_piles else 1)
    assert [card for card, n in cards_drawn(example).items() if n > decks and len(card) > 1] == []
    if not any(scoring.rule_conflicts()):
        assert any(scored.points)
        asked = {field.key for entry in scoring.entries for field in entry.fields}
        shown = {each.field.key for side in example.taken for each in side}
        assert shown <= asked or not scoring.scored_in_points


@pytest.mark.parametrize(("game", "preset"), VARIANTS + READY_MADE, ids=lambda each: each.key)
def test_the_example_shows_all_that_scores_and_tells_the_sides_apart(game, preset):
    for sheet in tables(game, preset):
        scoring, worked = sheet.scoring, worked_deal(sheet)
        assert len(set(worked.result.totals)) > 1 or len(sheet.sides) == 1
        assert not worked.result.deals[0].warnings
        if preset.is_a_game:  # A row may score only by way of another, as a twist's mark does.
            check_example(sheet)
            shown = {row.item for rows in worked.rows for row in rows}
            assert shown >= {field.key for field in scoring.entries[0].fields}
        elif scoring.scored_in_points:
            usual = {f.key for f in scoring.entries[0].fields if not getattr(f, "goes_with", None)}
            assert {row.item for rows in worked.rows for row in rows if row.points} >= usual


@every_preset
def test_the_example_is_legal_with_each_single_change_of_a_rule(game, preset):
    for usual in tables(game, preset):
        check_example(usual)
        for rule in usual.scoring.RULES:
            for value in other_values(rule, usual):
                check_example(under(usual, **{rule.key: value}))


@every_preset
@settings(max_examples=settings.default.max_examples // 2)
@given(data=st.data())
def test_the_example_is_legal_under_random_rules(game, preset, data):
    changes = {rule.key: values_of(rule) for rule in preset.scoring_class.RULES}
    rules = data.draw(st.fixed_dictionaries({}, optional=changes))
    for usual in tables(game, preset):
        check_example(under(usual, **rules))


@pytest.mark.parametrize(
    ("game", "rules", "totals"),
    [
        ("kasino", {}, (8, 4)),
        ("kasino", {"ace_points": 2, "sweep_points": 0}, (9, 5)),
        ("kasino", {"spades_over": 6}, (8, 5)),
        ("kasino", {"sweeps_cancel": True}, (8, 4)),
        ("canasta", {}, (1290, 150)),
        ("canasta", {"red_threes_need": "canasta"}, (1290, -50)),
        ("canasta", {"canastas_to_go_out": 4}, (1725, 150)),
        ("krypkasino", {"sweep_rewards_previous": True}, (35, 7)),
        ("thirty_one", {"markers": 3}, (3, 2)),
        ("pad", {}, (32, 22)),
        ("pad", {"target": 15}, (12, -3)),
    ],
)
def test_the_examples_points_follow_the_rules_in_force(game, rules, totals):
    assert worked_deal(read_scoresheet(document(game=game, rules=rules))).result.totals == totals


@pytest.mark.parametrize(
    "so_far", [{"final_totals": [3, 90]}, {"ended": "abandoned"}, {"starting_totals": [50, 60]}]
)
def test_the_example_ignores_what_has_happened_in_the_match(so_far):
    result = worked_deal(read_scoresheet(document(game="pad", **so_far))).result
    assert (result.totals, result.finished) == ((32, 22), False)
