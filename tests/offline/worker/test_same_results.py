"""Brython has silent faults, so its results are compared with CPython's."""

from contextvars import Context
from random import Random

import pytest

from scorepad.core.problems import RefusedError
from scorepad.demo.deals import played_out
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.i18n.languages import LANGUAGES, use_language
from scorepad.i18n.words import problem_as_json
from tests.games.random_games import random_match
from tests.games.test_block_rules import UNUSABLE
from tests.games.test_cases import CASES
from tests.support.matches import NAMES, score

PLACE = {"base": "/g/key/"}
PRESETS = [(game.key, preset) for game in GAMES.values() for preset in game.presets]


def on_the_server(document):
    def in_swedish():
        use_language(LANGUAGES["sv"])
        try:
            return score(document)
        except RefusedError as refusal:
            return {"problems": [problem_as_json(problem) for problem in refusal.problems]}

    return Context().run(in_swedish)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_match_gives_the_servers_result_or_refusal(worker, case):
    assert worker.ask("score", PLACE, document=case["match"]) == on_the_server(case["match"])


@pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: getattr(each, "key", each))
def test_a_simulated_match_gives_the_servers_result(worker, game, preset, request):
    for seed in range(20 if request.config.getoption("thorough") else 1 if preset.is_a_game else 3):
        chance = Random(seed)
        sides = [[name] for name in NAMES[: chance.choice(preset.sides[:5])]]
        unplayed = read_scoresheet({"game": game, "preset": preset.key, "sides": sides})
        document = played_out(unplayed, chance, most_deals=25).as_document()
        expected = on_the_server(document)
        assert expected["deals"]
        assert worker.ask("score", PLACE, document=document) == expected


def test_a_match_of_a_random_game_gives_the_servers_result(worker, request):
    for seed in range(1000 if request.config.getoption("thorough") else 40):
        document = random_match(Random(seed))
        expected = on_the_server(document)
        assert expected["deals"]
        assert worker.ask("score", PLACE, document=document) == expected, seed


def test_deals_that_are_partly_in_or_disputed_give_the_servers_result(worker):
    ended, other = {"cards": 3, "ended_round": True}, {"cards": 0}
    deals = [
        {"tallies": [ended, None]},
        {"tallies": [ended, ended], "disputed": True},
        {"tallies": [ended, other]},
    ]
    document = {"game": "pad", "preset": "skyjo", "sides": [["Kari"], ["Ola"]], "deals": deals}
    expected = on_the_server(document)
    assert [deal["counted"] for deal in expected["deals"]] == [False, False, True]
    assert worker.ask("score", PLACE, document=document) == expected


def test_unusable_blocks_are_refused_as_on_the_server(worker):
    for rules, _, _ in UNUSABLE:
        document = {"game": "pad", "rules": rules, "sides": [["Kari"], ["Ola"]]}
        assert worker.ask("score", PLACE, document=document) == on_the_server(document)
