"""Short ways to write matches and deals."""

from scorepad.core.problems import RefusedError
from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import result_as_json

NAMES = ["Kari", "Ola", "Åsa", "Bo", "Cia", "Dan", "Eli", "Finn", "Gro", "Hans", "Ida", "Jon"]

# Kari takes 3 aces, ♦10, most spades and 2 sweeps; Ola takes the rest.
EIGHT_FOUR = {
    "tallies": [
        {"aces": 3, "big_casino": 1, "most_spades": True, "sweeps": 2},
        {"aces": 1, "little_casino": 1, "most_cards": True, "last_capture": True},
    ]
}
EIGHT_FOUR_INPUTS = {
    "entry": "tap",
    "aces": "3-1",
    "big_casino": "0",
    "little_casino": "1",
    "most_spades": "0",
    "most_cards": "1",
    "last_capture": "1",
    "sweeps-0": "2",
}


def deal(*tallies, **extras):
    return {"tallies": list(tallies), **extras}


def points(*scores, **extras):
    return deal(*({"points": score} for score in scores), **extras)


def points_inputs(*scores):
    return {"entry": "points"} | {f"points-{side}": str(n) for side, n in enumerate(scores)}


def document(*deals, game="kasino", sides=None, **rest):
    sides = sides or [[name] for name in NAMES[: len(deals[0]["tallies"]) if deals else 2]]
    return {"game": game, "sides": sides, "deals": list(deals), **rest}


def score(match):
    sheet = read_scoresheet(match)
    return result_as_json(sheet, replay(sheet))


def refusals(match):
    """The codes of the reasons why a match is illegal; empty if it isn't."""
    try:
        read_scoresheet(match)
    except RefusedError as refusal:
        return [problem.code for problem in refusal.problems]
    return []


def warnings(result):
    return [warning["code"] for warning in result["deals"][-1]["warnings"]]


def part_of(result, expected):
    """`result`, cut down to the keys that `expected` has."""
    if isinstance(expected, dict) and isinstance(result, dict):
        return {key: part_of(result[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(expected) == len(result):
        return [part_of(*pair) for pair in zip(result, expected, strict=True)]
    return result
