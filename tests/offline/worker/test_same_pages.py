"""With no connection a phone draws, tag for tag, what the server would have sent."""

import json
from dataclasses import replace
from random import Random

import pytest

from scorepad.demo.deals import simulated_deal
from scorepad.games.registry import GAMES
from tests.games.strategies import SAMPLE, presets_of
from tests.offline.worker.twins import Twins, answers, comparable, soup

NAMES = ["Åsa 😀 <b>'", "constructor", "Anne-Marie Bergström", None, "李", "7"]


def unplayed(game, preset=None):
    lineup = game.usual_lineup
    preset = preset or game.fitting_preset(lineup.sides)
    sides = lineup.sides if lineup.sides in preset.sides else preset.sides[0]
    return {"game": game.key, "preset": preset.key, "sides": [[name] for name in NAMES[:sides]]}


def enter_something(twins, chance):
    """The next deal or step. False if the match is over."""
    if not (form := twins.screen().select_one("#deal")):
        return False
    scoresheet = twins.scoresheet()
    finished = [deal for deal in scoresheet.deals if not deal.get("open")]
    taps = [{"tap": button["value"]} for button in form.select("[name=tap]:not([disabled])")]
    radios = {radio["name"]: [] for radio in form.select("[type=radio]:not([name=entry])")}
    for radio in form.select("[type=radio]:not([name=entry])"):
        radios[radio["name"]].append(radio["value"])
    for attempt in range(30):
        deal = simulated_deal(replace(scoresheet, deals=finished), chance)
        tap = chance.choice(taps) if taps and attempt % 2 else {}
        picked = {name: chance.choice(values) for name, values in radios.items() if tap}
        if twins.send(form, picked | answers(scoresheet, deal) | tap) == "ok":
            return True
    pytest.fail("The form took nothing")


@pytest.mark.parametrize(
    "match",
    [*map(unplayed, GAMES.values()), *(unplayed(*each) for each in SAMPLE)],
    ids=lambda match: f"{match['game']} {match['preset']}",
)
def test_a_match_is_scored_corrected_undone_and_ended_as_on_the_server(worker, api, match, request):
    twins, chance = Twins(worker, api, match), Random(1)
    for _ in range(60 if request.config.getoption("thorough") else 4):
        if not enter_something(twins, chance):
            break
    twins.screen("/deals/1/insert", insert=1)
    twins.send(twins.screen("/deals/1", correct=1).select_one("#deal"), {"note": "Oj 🙈 <i>"})
    assert twins.send(twins.screen().select_one("#last-deal form")) == "ok"
    undo = json.loads(twins.queued_actions[-1]["action"])["id"]
    twins.screen(f"?undone={undo}", undone=undo)
    assert twins.scoresheet().deals
    menu = twins.ask("page", name="options")["page"]
    assert comparable(menu) == comparable(twins.phone.open(twins.url + "/options").response.text)
    ending = soup(menu).select_one("form[action$='/end']")
    assert twins.send(ending) == "ok"
    assert not twins.screen().select("#deal")


def test_a_damaged_action_is_refused_as_on_the_server(worker, api):
    twins = Twins(worker, api, unplayed(GAMES["pad"]))
    queued = twins.queued_from(twins.screen().select_one("#deal"))
    for damaged in ("", "{", "[]", '{"kind": "add"}'):
        assert twins.ask("check", queued=queued | {"action": damaged})["outcome"] == "invalid"


@pytest.mark.parametrize(
    ("preset", "card", "table"),
    [
        ("norwegian", "2S", "10 9 8 7 6 5 4 3 3 2 A A"),
        ("swedish", "A", "K 2 A J"),
        ("american", "K", "6 7 K K"),
        ("danish", "5S", "K 9"),
        ("norwegian", "7", "<b> 7"),
    ],
)
def test_a_card_takes_what_it_does_on_the_server(worker, api, preset, card, table):
    kasino, asked = GAMES["kasino"], {"table": table.split(), "card": card}
    twins = Twins(worker, api, unplayed(kasino, kasino.preset_by_key[preset]))
    page = twins.phone.open(twins.url + "/captures", query_string=asked).response.text
    assert comparable(twins.ask("captures", **asked)["page"]) == comparable(page)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_presets_rules_sheet_is_the_servers(worker, api, game):
    for preset in presets_of(game):
        twins = Twins(worker, api, unplayed(game, preset))
        sheet = twins.phone.open(twins.url + "/rules").response.text
        assert comparable(twins.ask("page", name="rules")["page"]) == comparable(sheet)
