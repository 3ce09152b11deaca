"""Matches of any game under any house rules, built from what the games declare."""

import random

from hypothesis import strategies as st

from scorepad.demo import simulated_deal
from scorepad.engine import rules as kinds
from scorepad.games.registry import GAMES, read_scoresheet
from tests.support.matches import NAMES

PRESETS = [(game, preset) for game in GAMES.values() for preset in game.variants]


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
    match = {
        "game": game.key,
        "preset": preset.key,
        "rules": draw(st.fixed_dictionaries({}, optional=changes)),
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
