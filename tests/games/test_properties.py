"""What holds in every game, under any house rules."""

import copy
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scorepad
from scorepad.core import resources
from scorepad.core.problems import RefusedError
from scorepad.engine.replay import replay
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.i18n.words import say
from tests.games.strategies import PRESETS, any_json, matches
from tests.support.matches import refusals, score

every_preset = pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: each.key)
quick = settings(max_examples=settings.default.max_examples // 3)


@every_preset
@quick
@given(data=st.data())
def test_lines_add_up_to_points_and_points_to_totals(game, preset, data):
    match = data.draw(matches(game, preset))
    totals = score(match | {"deals": []})["totals"]
    for deal in score(match)["deals"]:
        assert [sum(line["points"] for line in lines) for lines in deal["lines"]] == deal["points"]
        totals = [total + points for total, points in zip(totals, deal["points"], strict=True)]
        assert deal["totals"] == totals


@every_preset
@quick
@given(data=st.data())
def test_no_correction_makes_a_later_deal_illegal(game, preset, data):
    match = data.draw(matches(game, preset))
    corrected = match | {"deals": data.draw(st.lists(st.sampled_from(match["deals"]), max_size=15))}
    assert refusals(corrected) == []
    result = score(corrected)
    if result["finished"]:
        assert result["winners"] == [
            side for side, place in enumerate(result["places"]) if place == 1
        ]


@pytest.mark.parametrize("preset", GAMES["thirty_one"].presets, ids=lambda preset: preset.key)
@given(data=st.data())
def test_what_the_players_hold_plus_the_pot_stays_constant(preset, data):
    match = data.draw(matches(GAMES["thirty_one"], preset))
    for deal in match["deals"]:
        for tally in deal["tallies"]:
            tally["left"] = data.draw(st.integers(0, 9)) == 0
    at_the_start = sum(score(match | {"deals": []})["totals"])
    board = replay(read_scoresheet(match)).board
    assert sum(board.totals) + board.state == at_the_start
    assert len(board.out) < len(board.totals)


def places_in(value):
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@every_preset
@quick
@given(data=st.data())
def test_any_json_anywhere_gives_a_result_or_a_clear_error(game, preset, data):
    match = data.draw(matches(game, preset))
    match["deals"] = match["deals"][:1]
    match |= {"first_dealer": 0, "ended": None, "final_totals": None}
    match["deals"][0] |= {"note": "", "dealer": 0}
    match["deals"][0]["tallies"][0].setdefault(
        data.draw(st.sampled_from(list(game.field_by_key))), 0
    )
    junk = data.draw(any_json)
    for place in range(len(list(places_in(match)))):
        damaged = copy.deepcopy(match)
        holder, key = list(places_in(damaged))[place]
        holder[key] = junk
        try:
            outcome = [score(damaged)["places"]]
        except RefusedError as refusal:
            outcome = [say(problem.text) for problem in refusal.problems]
        assert all(outcome)
        assert outcome


def test_outside_the_games_nothing_names_a_game():
    names_a_game = re.compile("|".join(f"""["']{key}["']""" for key in GAMES))
    folders = (Path(scorepad.__file__).parent, resources.TEMPLATES, resources.STATIC)
    sources = [
        path for top in folders for path in top.rglob("*") if path.suffix in (".py", ".html", ".js")
    ]
    shared = [path for path in sources if "games" not in path.parts[-3:]]
    assert shared
    assert [path.name for path in shared if names_a_game.search(path.read_text("utf-8"))] == []
