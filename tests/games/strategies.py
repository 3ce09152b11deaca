"""Matches of any game under any house rules, built from what the games declare."""

import random

from hypothesis import strategies as st

from scorepad.demo.deals import simulated_deal
from scorepad.engine import rules as kinds
from scorepad.games.registry import GAMES, read_scoresheet
from tests.support.matches import NAMES


def _kinds_of_block(preset):
    """The blocks that a ready-made game uses, and the parts of its rows that change the form."""
    found = {rule.key for rule in preset.scoring_class.BLOCKS if preset.rules.get(rule.key)}
    for row in preset.rules.get("rows", ()):
        found |= {(row["kind"], row.get("held_by")), *row.keys() & {"table", "sum", "keys"}}
        if row["kind"] == "number" and not row.keys() & {"least", "table"}:
            found.add("below 0")
    return found


def _sample(presets):
    """A few of these that have every kind of block between them."""
    missing = set().union(*map(_kinds_of_block, presets))
    while missing:
        preset = max(presets, key=lambda each: len(_kinds_of_block(each) & missing))
        missing -= _kinds_of_block(preset)
        yield preset


READY_MADE = [(g, each) for g in GAMES.values() for each in g.presets if each.is_a_game]
SAMPLE = [
    (game, preset)
    for game in GAMES.values()
    for preset in _sample([each for each in game.presets if each.is_a_game])
]
VARIANTS = [(game, preset) for game in GAMES.values() for preset in game.variants]
PRESETS = VARIANTS + SAMPLE


def presets_of(game):
    return [preset for each, preset in PRESETS if each is game]


def values_of(rule):
    match rule:
        case kinds.Number():
            numbers = st.integers(rule.least, min(rule.most, rule.least + 12))
            return st.none() | numbers if rule.optional else numbers
        case kinds.Choice():
            return st.sampled_from(list(rule.options))
        case kinds.Switch():
            return st.booleans()
    return st.just("Whist")


@st.composite
def matches(draw, game, preset):
    changes = {rule.key: values_of(rule) for rule in preset.scoring_class.RULES}
    rules = {}
    for key, value in draw(st.fixed_dictionaries({}, optional=changes)).items():
        if not preset.scoring_class.rule_errors({**preset.rules, **rules, key: value}):
            rules[key] = value
    match = {
        "game": game.key,
        "preset": preset.key,
        "rules": rules,
        "sides": [[name] for name in NAMES[: draw(st.sampled_from(preset.sides))]],
    }
    chance = random.Random(draw(st.integers(0, 10_000)))
    sheet = read_scoresheet(match)
    return match | {
        "deals": [simulated_deal(sheet, chance) for _ in range(draw(st.integers(1, 12)))]
    }


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)
